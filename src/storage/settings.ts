import { LANGUAGES } from "../core/languages/registry.ts";
import { MODES } from "../core/modes.ts";
import { DEVICE_SCOPE } from "./keys.ts";
import { rootStore } from "./people.ts";
import { ifReadable, type Store } from "./store.ts";

/** In the person's store, and in the device's for `DEVICE_SETTINGS`. */
export const SETTINGS_KEY = "settings";

const UP_TO_TEN: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Each setting's values. The first is its default. */
export const SETTING_CHOICES = {
  /** Of the words that are typed, whatever the interface's. */
  wordLanguage: LANGUAGES,
  menuLanguage: LANGUAGES,
  soundVolume: [3, 4, 5, 0, 1, 2],
  musicVolume: [2, 3, 4, 5, 0, 1],
  vibration: [true, false],
  reducedMotion: ["system", "on", "off"],
  highContrast: [false, true],
  textSize: ["normal", "large"],
  dyslexicFont: [false, true],
  phoneNumpad: [false, true],
  touchKeypad: ["auto", "on", "letters", "off"],
  nightWard: [true, false],
  sendCameraRuns: ["ask", "yes", "no"],
  tutorialDone: [false, true],
  // Places in lists of what play unlocks. One that history has not opened counts as 0.
  curse: UP_TO_TEN,
  robe: UP_TO_TEN,
  wand: UP_TO_TEN,
  /** What the menu's 1 starts. Empty until the player has chosen. */
  mainGame: ["", ...MODES.map(({ id }) => id)],
} as const;

export type Settings = { [Name in keyof typeof SETTING_CHOICES]: (typeof SETTING_CHOICES)[Name][number] };

/** Takes anything. What is missing or unknown gets its default. */
export function readSettings(stored: unknown): Settings {
  const settings: Record<string, unknown> = {};
  for (const [name, choices] of Object.entries<readonly unknown[]>(SETTING_CHOICES)) {
    const value = (stored as Record<string, unknown> | null | undefined)?.[name];
    settings[name] = choices.includes(value) ? value : choices[0];
  }
  return settings as Settings;
}

/** These are the same for everyone who shares a device. */
const DEVICE_SETTINGS = ["soundVolume", "musicVolume", "vibration", "phoneNumpad", "touchKeypad", "nightWard"];

export async function loadSettings(store: Store): Promise<Settings> {
  // The person's store is asked first, since it opens the device's data.
  const own = await store.get<object>(SETTINGS_KEY);
  return readSettings({ ...own, ...(await rootStore(store.database).get<object>(DEVICE_SCOPE + SETTINGS_KEY)) });
}

/** Stores only `changes`, so that it undoes nothing that another tab has set. */
export async function changeSettings(store: Store, changes: Partial<Settings>): Promise<void> {
  for (const isDevices of [false, true]) {
    const part = Object.entries(changes).filter(([name]) => DEVICE_SETTINGS.includes(name) === isDevices);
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
