import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Speaker } from "../../game/audio/speaker.ts";
import type { Look } from "../../game/scene.ts";
import { watchMedia } from "../../platform/device.ts";
import { readSettings, type Settings } from "../../storage/settings.ts";
import { followAppearance } from "./appearance.ts";
import { Navigation } from "./navigation.ts";

/** What any screen needs, in the game or on the moderation page. */
export class Shell {
  readonly settings: Signal<Settings> = signal(readSettings(undefined));
  readonly look: ReadonlySignal<Look> = followAppearance(this.settings);
  /** Shown on whatever screen is open, until the player moves on from it. */
  readonly notice = signal<string | null>(null);
  /** Shown everywhere for as long as it holds. */
  readonly warning = signal<string | null>(null);
  readonly nav = new Navigation((error) => this.showFailure(error));
  /** Made when sound is first needed. */
  speaker: Speaker | undefined;
  private readonly isTouched = signal(false);
  readonly showsKeypad = computed(() =>
    this.settings.value.touchKeypad === "auto" ? this.isTouched.value : this.settings.value.touchKeypad === "on",
  );

  constructor() {
    watchMedia("(pointer: coarse)", (matches) => (this.isTouched.value = matches));
    addEventListener("touchstart", () => (this.isTouched.value = true), true);
    this.nav.stack.subscribe(() => (this.notice.value = null));
  }

  showFailure(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    const isMissingChunk = error instanceof TypeError && /import|module/i.test(message);
    this.notice.value = isMissingChunk
      ? "That part of the game could not be loaded. Connect and reload the page."
      : message;
  }
}

export const ShellContext = createContext<Shell>(null as never);

export function useShell(): Shell {
  return useContext(ShellContext);
}

/** State that outlasts a visit to a screen further in. */
export function useRemembered<T>(name: string, initial: T): [T, (value: T) => void] {
  const { nav } = useShell();
  const [{ memory }] = useState(() => nav.top);
  const [value, setValue] = useState(() => (memory.has(name) ? (memory.get(name) as T) : initial));
  memory.set(name, value);
  return [value, setValue];
}
