import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { speakerOf } from "../../app/sound.ts";
import { modeNamed } from "../../core/modes.ts";
import type { T9State } from "../../core/t9/state.ts";
import { GameCanvas } from "../../canvas/GameCanvas.tsx";
import { PausedRun } from "../PausedRun.tsx";
import type { KeyName, KeyPress } from "../../platform/keys.ts";
import type { TypedText } from "../../platform/typed-text.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Notices } from "../../ui/Notices.tsx";
import { useShell } from "../../ui/context.ts";
import { useKeys } from "../../ui/use-keys.ts";
import { meaningOf } from "./keyboard.ts";
import { Keypad, KeypadMap } from "./Keypad.tsx";
import type { LiveField } from "./live-field.ts";
import { Banner, FieldText } from "./Stage.tsx";
import { usePlaying } from "../../ui/use-playing.ts";
import { t } from "../../platform/messages.ts";

const WRONG_SCRIPT = t("Your keyboard is set to another script than the words. Switch it, or type with 2-9.");
const PAUSE_KEYS: KeyName[] = ["escape", "softLeft", "softRight"];

interface Props {
  field: LiveField;
  /** Undefined once there is nothing more to say. */
  tip?(wordsGone: number, state: T9State, typesLetters: boolean): ComponentChildren;
  /** True if the mode has used the press. */
  onKey?(press: KeyPress): boolean;
  /** For Enter and 0. */
  cast?(): void;
  /** In place of the plain banner. */
  overlay?: ComponentChildren;
  /** For a player with no keys, beside the pause button. */
  buttons?: ComponentChildren;
  /** On the pause screen, under its buttons. */
  whilePaused?: ComponentChildren;
  /** In the dock, which the field keeps clear of. Its height must not change. */
  strip?: ComponentChildren;
}

/** Mounted while the run is not paused: it takes the keys, keeps the screen on and plays the music. */
function Playing({ field, onKey, cast, overlay }: Props): JSX.Element {
  const shell = useShell();
  const { signals, controller, rules } = field;
  const { title } = modeNamed(controller.record.mode);
  // A new stage is when the tune can change.
  void signals.stage.value;
  const { tune } = field.view;
  usePlaying(controller.pause);

  function onType(typed: TypedText): void {
    const meaning = meaningOf(rules.language, typed);
    if (meaning === null) {
      shell.notice.value = WRONG_SCRIPT;
      field.typesLetters.value = false;
    } else if (shell.notice.peek() === WRONG_SCRIPT) shell.notice.value = null;
    if (meaning === 0) cast?.();
    else if (typeof meaning === "number") field.press(meaning, "keypad");
    else if (meaning) field.type(meaning);
  }

  // A keypad phone would open its own text entry for a field.
  const needsReader = shell.device.value !== "keypad";
  const { value: reader } = useLoaded("reader", async () => (needsReader ? import("./FieldReader.tsx") : undefined), {
    inputs: [needsReader],
  });

  // Text comes this way only where the reader has not taken it.
  useKeys((press) => {
    const { name, text, digit, letter } = press;
    if (onKey?.(press)) return true;
    if (PAUSE_KEYS.includes(name) || (name === "back" && field.hasBackKey)) controller.pause();
    else if (name === "enter") cast?.();
    else if (text || digit !== null) onType({ text, digit, latin: letter });
    return true;
  });
  useLayoutEffect(() => {
    speakerOf(shell).playTune(tune);
    return () => speakerOf(shell).playTune(null);
  }, [tune]);

  return (
    <main>
      <h1 class="hidden">{title}</h1>
      {overlay ?? <Banner signals={signals} lessonTitle={title} />}
      <FieldText signals={signals} hidesWords={false} />
      {reader && <reader.FieldReader onType={onType} />}
    </main>
  );
}

export function PlayScreen(props: Props): JSX.Element {
  const { field, buttons, whilePaused, strip } = props;
  const { look, showsKeypad, showsLetters, device, warning } = useShell();
  const tip = props.tip?.(field.wordsGone.value, field.state, field.typesLetters.value);
  const needsPauseButton = showsLetters.value || (device.value === "touch" && !showsKeypad.value);
  const { value: letters } = useLoaded(
    "letters",
    async () => (showsLetters.value ? import("./LetterKeys.tsx") : undefined),
    { inputs: [showsLetters.value] },
  );
  const keysKind = showsLetters.value ? "with-letters" : showsKeypad.value ? "with-keypad" : "";
  const dock = useRef<HTMLElement>(null);
  const { controller, rules } = field;
  const isPaused = controller.isPaused.value;
  const canPause = !controller.watcher?.insteadOfPause;
  return (
    <>
      <GameCanvas
        scene={field.view}
        look={look.value}
        dock={dock}
        dockKey={`${keysKind}${!letters}${device.value}${needsPauseButton}${!tip}${warning.value}`}
        isRunning={!isPaused}
        onTick={controller.tick}
        onStall={controller.pause}
      />
      <section ref={dock} class={`dock ${keysKind} ${isPaused ? "resting" : ""}`} aria-label={t("Controls")}>
        <Notices />
        {tip && (
          <p class="tip" role="status">
            {tip}
          </p>
        )}
        {strip}
        {(needsPauseButton || (buttons && showsKeypad.value)) && (
          <div class="dock-buttons">
            {needsPauseButton && (
              <button type="button" onClick={controller.pause}>
                {canPause ? t("Pause") : t("Leave")}
              </button>
            )}
            {buttons}
          </div>
        )}
        {device.value === "keyboard" && (
          <p class="key-legend">
            <kbd>{t("Esc")}</kbd> {canPause ? t("Pause") : t("Leave")}
            {props.cast && (
              <>
                {" "}
                · <kbd>{t("Enter")}</kbd> {t("Cast")}
              </>
            )}
          </p>
        )}
        {letters && <letters.LetterKeys language={rules.language} onType={(letter) => field.type(letter)} />}
        {keysKind === "with-keypad" && (
          <Keypad language={rules.language} canPause={canPause} onDigit={(digit) => field.press(digit, "touch")} />
        )}
      </section>
      {isPaused ? (
        <PausedRun controller={controller} more={[whilePaused, <FieldText signals={field.signals} hidesWords />]}>
          {!field.typesLetters.value && <KeypadMap language={rules.language} />}
        </PausedRun>
      ) : (
        <Playing {...props} />
      )}
    </>
  );
}
