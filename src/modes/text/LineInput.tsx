import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Clock } from "../../canvas/clock.ts";
import { TICK_MS } from "../../core/engine/record.ts";
import { ERASE_KEY, ERASE_WORD_KEY } from "../../core/text/state.ts";
import type { KeyName } from "../../platform/keys.ts";
import { t } from "../../platform/messages.ts";
import type { TextSink } from "../../platform/text-reader.ts";
import { textInScriptOf } from "../../platform/typed-text.ts";
import { useShell } from "../../ui/context.ts";
import { stepFocus } from "../../ui/focus.ts";
import { TextReader } from "../../ui/TextReader.tsx";
import { useKeys } from "../../ui/use-keys.ts";
import { usePlaying } from "../../ui/use-playing.ts";
import type { LiveText } from "./live-text.ts";

const WRONG_SCRIPT = t("Your keyboard is set to another script than the words. Switch it.");

/** Before the first key they go through whatever a mode offers under the line. */
const ARROWS: Partial<Record<KeyName, 1 | -1>> = { down: 1, right: 1, up: -1, left: -1 };

/** By a timer, since nothing moves between keys and the browser can then leave those frames out. */
function useTicks({ controller }: LiveText): void {
  useLayoutEffect(() => {
    const clock = new Clock();
    const timer = setInterval(() => {
      const ticks = clock.frame(performance.now());
      // A stall costs nothing while the clock waits for a key.
      if (ticks === "stalled") return void (controller.watcher?.mayTick?.() && controller.pause());
      for (let tick = 0; tick < ticks; tick++) controller.tick();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [controller]);
}

/** A computer can be played as a keypad, by beginning with a digit that the text does not ask for. */
function isKeypadKey({ state }: LiveText, { key, code }: KeyboardEvent): boolean {
  if (state.way === "keypad") return state.line.way !== undefined || /^([\d*# ]|Backspace)$/.test(key);
  return state.way === null && (code.startsWith("Numpad") || /^[2-9]$/.test(key)) && key !== state.line.words[0]![0];
}

function Playing({ pause }: { pause(): void }): null {
  usePlaying(pause);
  return null;
}

/** Mounted while the run is not paused: it takes the keys and keeps the clock. `onRestart` is for Enter. */
export function LineInput({ text, onRestart }: { text: LiveText; onRestart?(): void }): JSX.Element {
  const shell = useShell();
  const { controller } = text;
  const field = useRef<HTMLInputElement>(null);
  const device = shell.device.value;
  const raisesKeyboard = device === "touch" && !shell.showsKeypad.value && text.state.line.way !== "keypad";
  useTicks(text);

  useLayoutEffect(() => {
    const focus = (): void => void ((device === "keyboard" || raisesKeyboard) && field.current?.focus());
    focus();
    addEventListener("click", focus);
    return () => removeEventListener("click", focus);
  }, [device, raisesKeyboard]);

  // A keyboard's text comes this way only on a keypad phone, which has no reader.
  useKeys(({ name, digit, text: character }) => {
    const { state } = text;
    const way = text.way.peek();
    // A phone's Back key erases while there is something to erase.
    const isBack = name === "back" && device === "keypad" && way === "keypad";
    const canErase = state.typed[state.index] !== "" || state.isWordRight[state.index - 1] === false;
    const step = digit === null && ARROWS[name];
    if (name === "softRight") text.press(way, ERASE_KEY);
    else if (name === "escape" || name === "softLeft" || (isBack && !canErase))
      (text.isUntouched ? shell.router.back : controller.pause)();
    else if (step && text.isUntouched) stepFocus(document.querySelector(".text-page")!, step);
    else if (name === "back" || (name === "left" && digit === null && way === "keypad")) text.press(way, ERASE_KEY);
    else if ((name === "space" || name === "enter") && document.activeElement?.tagName === "BUTTON") return false;
    else if (name === "space") text.press(way, way === "keypad" ? "0" : " ");
    else if (state.way !== "keyboard" && (digit !== null || name === "*" || name === "#"))
      text.press("keypad", String(digit ?? name));
    else if (character) text.press("keyboard", character);
    else if (name === "enter" && device === "keyboard") onRestart?.();
    else return false;
    return true;
  });

  const sink: TextSink = {
    type(typed) {
      const characters = textInScriptOf(text.state.line.language.alphabet, typed);
      if (characters === null || shell.notice.peek() === WRONG_SCRIPT)
        shell.notice.value = characters === null ? WRONG_SCRIPT : null;
      for (const character of Array.from(characters ?? "")) text.press("keyboard", character.replace(/\s/, " "));
    },
    erase: () => text.press("keyboard", ERASE_KEY),
    eraseWord: () => text.press("keyboard", ERASE_WORD_KEY),
    standing: () => text.state.typed[text.state.index]!,
    isCommand: (event) => isKeypadKey(text, event),
  };
  return (
    <>
      {!text.isUntouched && <Playing pause={controller.pause} />}
      {/* A keypad phone would open its own text entry for a field. */}
      {device !== "keypad" && (
        <TextReader
          field={field}
          sink={sink}
          label={t("Type the words")}
          describedBy="line-words"
          raisesKeyboard={raisesKeyboard}
        />
      )}
    </>
  );
}
