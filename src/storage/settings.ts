import type { ModeSettings, Setting } from "../core/engine/mode.ts";
import { LANGUAGES } from "../core/languages/registry.ts";
import { MODES } from "../core/modes.ts";
import { DEVICE_SCOPE } from "./keys.ts";
import { rootStore } from "./people.ts";
import { ifReadable, type Store } from "./store.ts";

/** In the person's store, and in the device's for those that are `isForDevice`. */
export const SETTINGS_KEY = "settings";

const SHARED_SETTINGS = {
  /** Of the words that are typed, whatever the interface's. */
  wordLanguage: { choices: LANGUAGES },
  menuLanguage: { choices: LANGUAGES },
  soundVolume: { choices: [3, 4, 5, 0, 1, 2], isForDevice: true },
  musicVolume: { choices: [2, 3, 4, 5, 0, 1], isForDevice: true },
  vibration: { choices: [true, false], isForDevice: true },
  reducedMotion: { choices: ["system", "on", "off"] },
  highContrast: { choices: [false, true] },
  textSize: { choices: ["normal", "large"] },
  dyslexicFont: { choices: [false, true] },
  phoneNumpad: { choices: [false, true], isForDevice: true },
  touchKeypad: { choices: ["auto", "on", "letters", "off"], isForDevice: true },
  /** What the menu's 1 starts. Empty until the player has chosen. */
  mainGame: { choices: ["", ...MODES.map(({ id }) => id)] },
} as const;

export type Settings = ModeSettings & {
  [Name in keyof typeof SHARED_SETTINGS]: (typeof SHARED_SETTINGS)[Name]["choices"][number];
};

/** Every setting, the modes' own included. */
export const SETTINGS = Object.assign({}, SHARED_SETTINGS, ...MODES.map(({ settings }) => settings)) as Record<
  keyof Settings,
  Setting
>;

/** Takes anything. What is missing or unknown gets its default. */
export function readSettings(stored: unknown): Settings {
  const settings: Record<string, unknown> = {};
  for (const [name, { choices }] of Object.entries(SETTINGS)) {
    const value = (stored as Record<string, unknown> | null | undefined)?.[name];
    settings[name] = choices.includes(value) ? value : choices[0];
  }
  return settings as unknown as Settings;
}

export async function loadSettings(store: Store): Promise<Settings> {
  await store.opened();
  const [own, shared] = await Promise.all([
    store.get<object>(SETTINGS_KEY),
    rootStore(store.database).get<object>(DEVICE_SCOPE + SETTINGS_KEY),
  ]);
  return readSettings({ ...own, ...shared });
}

/** Stores only `changes`, so that it undoes nothing that another tab has set. */
export async function changeSettings(store: Store, changes: Partial<Settings>): Promise<void> {
  for (const isDevices of [false, true]) {
    const part = Object.entries(changes).filter(
      ([name]) => !!SETTINGS[name as keyof Settings].isForDevice === isDevices,
    );
    const key = isDevices ? DEVICE_SCOPE + SETTINGS_KEY : SETTINGS_KEY;
    if (part.length > 0)
      await (isDevices ? rootStore(store.database) : store).change([key], ([stored], write) =>
        write.put(
          key,
          Object.assign({}, ifReadable(stored), ...part.map(([name, value]) => ({ [name]: value }))) as object,
        ),
      );
  }
}
