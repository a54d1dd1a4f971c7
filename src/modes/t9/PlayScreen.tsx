import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { speakerOf } from "../../app/sound.ts";
import { modeNamed } from "../../core/modes.ts";
import type { T9State } from "../../core/t9/state.ts";
import { tuneFor } from "./view/feedback.ts";
import { GameCanvas } from "../../canvas/GameCanvas.tsx";
import { PausedRun } from "../PausedRun.tsx";
import type { KeyName, KeyPress } from "../../platform/keys.ts";
import { Notices } from "../../ui/Notices.tsx";
import { useShell } from "../../ui/context.ts";
import { useKeys } from "../../ui/use-keys.ts";
import { digitsTyped } from "./keyboard.ts";
import { Keypad, KeypadMap } from "./Keypad.tsx";
import type { LiveField } from "./live-field.ts";
import { Banner, FieldText } from "./Stage.tsx";
import { usePlaying } from "../../ui/use-playing.ts";
import { t } from "../../platform/messages.ts";

const WRONG_SCRIPT = t("Your keyboard is set to another script than the words. Switch it, or type with 2-9.");
const PAUSE_KEYS: KeyName[] = ["escape", "back", "softLeft", "softRight"];

interface Props {
  field: LiveField;
  /** Undefined once there is nothing more to say. */
  tip?(wordsGone: number, state: T9State): ComponentChildren;
  /** True if the mode has used the press. */
  onKey?(press: KeyPress): boolean;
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
function Playing({ field, onKey, overlay }: Props): JSX.Element {
  const shell = useShell();
  const { signals, controller, rules } = field;
  const { title } = modeNamed(controller.record.mode);
  const tune = tuneFor(signals.stage.value, field.skin.worldOf(signals.stage.value));
  usePlaying(controller.pause);

  useKeys((press) => {
    const { name, digit } = press;
    const typed = digitsTyped(rules.language, press);
    if (!typed) shell.notice.value = WRONG_SCRIPT;
    else if (shell.notice.peek() === WRONG_SCRIPT) shell.notice.value = null;
    if (typed?.length) for (const each of typed) field.press(each, "letters");
    else if (onKey?.(press)) return true;
    else if (PAUSE_KEYS.includes(name)) controller.pause();
    else if (digit) field.press(digit, "keypad");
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
    </main>
  );
}

export function PlayScreen(props: Props): JSX.Element {
  const { field, buttons, whilePaused, strip } = props;
  const { look, showsKeypad, device, warning } = useShell();
  const tip = props.tip?.(field.wordsGone.value, field.state);
  const needsPauseButton = device.value === "touch" && !showsKeypad.value;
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
        dockKey={`${showsKeypad.value}${needsPauseButton}${!tip}${warning.value}`}
        isRunning={!isPaused}
        onTick={controller.tick}
        onStall={controller.pause}
      />
      <section
        ref={dock}
        class={`dock ${showsKeypad.value ? "with-keypad" : ""} ${isPaused ? "resting" : ""}`}
        aria-label={t("Controls")}
      >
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
        {showsKeypad.value && (
          <Keypad language={rules.language} canPause={canPause} onDigit={(digit) => field.press(digit, "touch")} />
        )}
      </section>
      {isPaused ? (
        <PausedRun controller={controller} more={[whilePaused, <FieldText signals={field.signals} hidesWords />]}>
          <KeypadMap language={rules.language} />
        </PausedRun>
      ) : (
        <Playing {...props} />
      )}
    </>
  );
}
