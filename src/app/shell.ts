import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Route } from "./route.ts";
import { Router } from "./router.ts";
import type { Speaker } from "../canvas/audio/speaker.ts";
import type { Look } from "../canvas/scene.ts";
import { IS_KAIOS, KEYPAD_SCREEN, TABLET_SCREEN, TOUCH_SCREEN, watchMedia, type Device } from "../platform/device.ts";
import { logged } from "../platform/failures.ts";
import { readSettings, type Settings } from "../storage/settings.ts";
import { followAppearance } from "./appearance.ts";
import { t } from "../platform/messages.ts";

/** What any screen needs, in the game or on the moderation page. */
export class Shell {
  readonly settings: Signal<Settings> = signal(readSettings(undefined));
  readonly look: ReadonlySignal<Look> = followAppearance(this.settings);
  readonly router = new Router();
  readonly notice = this.router.notice;
  /** Shown everywhere for as long as it holds. */
  readonly warning = signal<string | null>(null);
  /** False for what the player may not open, by a link or by its address. A pupil's page replaces it. */
  mayOpen: (route: Route) => boolean = () => true;
  /** Made when sound is first needed. */
  speaker: Speaker | undefined;
  private readonly isTouched = signal(false);
  private readonly isKeypadSized = signal(false);
  private readonly isTabletSized = signal(false);
  readonly device = computed((): Device =>
    this.isTouched.value ? "touch" : IS_KAIOS || this.isKeypadSized.value ? "keypad" : "keyboard",
  );
  readonly showsKeypad = computed(() =>
    this.settings.value.touchKeypad === "auto" ? this.isTouched.value : this.settings.value.touchKeypad !== "off",
  );
  /** Whether the keys on the screen are a letter keyboard. A tablet starts with one. */
  readonly showsLetters = computed(() => {
    const { touchKeypad } = this.settings.value;
    return touchKeypad === "letters" || (touchKeypad === "auto" && this.isTouched.value && this.isTabletSized.value);
  });
  /** What to assume of a player until they press a key. */
  readonly hasLetterKeys = computed(() =>
    this.showsKeypad.value ? this.showsLetters.value : this.device.value === "keyboard",
  );

  constructor() {
    watchMedia(TOUCH_SCREEN, (matches) => (this.isTouched.value = matches));
    watchMedia(KEYPAD_SCREEN, (matches) => (this.isKeypadSized.value = matches));
    watchMedia(TABLET_SCREEN, (matches) => (this.isTabletSized.value = matches));
    addEventListener("touchstart", () => (this.isTouched.value = true), true);
  }

  /** The wording for this device. A keyboard takes the keypad's, unless it has its own. */
  worded<Text>(texts: { keypad: Text; touch: Text; keyboard?: Text }): Text {
    return texts[this.device.value] ?? texts.keypad;
  }

  /** Handles a failure that leaves a screen without something that it would show. `what` completes "Could not …". */
  showError(what: string): (error: unknown) => undefined {
    return (error) => {
      this.notice.value = t("Could not {what}.", { what });
      return logged(what)(error);
    };
  }
}
