import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { KeyName } from "../../../platform/keys.ts";
import { t } from "../../../platform/messages.ts";
import type { TextSink } from "../../../platform/text-reader.ts";
import { textInScriptOf } from "../../../platform/typed-text.ts";
import { useShell } from "../../../ui/context.ts";
import { TextReader } from "../../../ui/TextReader.tsx";
import { useKeys } from "../../../ui/use-keys.ts";
import type { Mission } from "../mission.ts";
import type { Writer } from "./writer.ts";

const WRONG_SCRIPT = t("Your keyboard is set to another script than the words. Switch it.");

type Actions = Partial<Record<KeyName, () => unknown>>;

/** As the page has wrapped them. */
function tilesInRow(): number {
  const tiles = Array.from(document.querySelectorAll<HTMLElement>(".hunt-tiles [data-tile]"));
  return tiles.filter(({ offsetTop }) => offsetTop === tiles[0]!.offsetTop).length || 1;
}

function buildingActions(mission: Mission, writer: Writer): Actions {
  const [before, next] = [(): void => writer.stepCursor(-1), (): void => writer.stepCursor(1)];
  const place = (): void => (writer.cursor === null ? next() : writer.pressTile(writer.cursor));
  return {
    left: before,
    up: before,
    2: before,
    4: before,
    right: next,
    down: next,
    6: next,
    8: next,
    "#": next,
    enter: place,
    5: place,
    1: mission.play.pause,
    softRight: mission.repeat,
  };
}

function spellingActions(mission: Mission, writer: Writer, isKeypad: boolean): Actions {
  const arrows: Actions = isKeypad
    ? { left: writer.erase, right: writer.settle, up: writer.lookAgain }
    : {
        left: () => writer.stepCursor(-1),
        right: () => writer.stepCursor(1),
        up: () =>
          writer.cursor === null && writer.writing.help === "word" && writer.isSpelling
            ? writer.lookAgain()
            : writer.stepCursor(-tilesInRow()),
        down: () => writer.stepCursor(tilesInRow()),
      };
  return {
    ...arrows,
    "#": writer.erase,
    softRight: writer.erase,
    // A phone's Back key erases while there is something to erase.
    back: () => writer.erase() || (isKeypad && mission.play.pause()),
    enter: () => (writer.cursor !== null ? writer.pressTile(writer.cursor) : mission.goOn()),
  };
}

/** Reads a keyboard's text and a keypad's multi-tap, for one round. */
export function WritingKeys({ mission, writer }: { mission: Mission; writer: Writer }): JSX.Element | null {
  const shell = useShell();
  const field = useRef<HTMLInputElement>(null);
  const isKeypad = shell.device.value === "keypad";
  const isLetter = (text: string): boolean => writer.keys.some((letters) => letters.includes(text));
  const actions: Actions = {
    space: mission.repeat,
    0: mission.repeat,
    "*": mission.repeat,
    escape: mission.play.pause,
    softLeft: mission.play.pause,
    back: () => isKeypad && mission.play.pause(),
    ...(writer.isBuilding ? buildingActions(mission, writer) : spellingActions(mission, writer, isKeypad)),
  };
  useLayoutEffect(() => void (shell.device.peek() === "keyboard" && field.current?.focus()), []);

  // A keyboard's text comes this way only on a keypad phone, which has no reader.
  useKeys(({ name, digit, text }) => {
    mission.noteInput();
    if (actions[name]) actions[name]();
    else if (digit) writer.tapKey(digit);
    else if (name === "text") writer.type(text);
    return true;
  });

  const sink: TextSink = {
    type(typed) {
      const text = isLetter(typed.text.toLowerCase())
        ? typed.text
        : textInScriptOf(writer.word.replace(/^[\0-@]+/, ""), typed);
      if (text === null || shell.notice.peek() === WRONG_SCRIPT)
        shell.notice.value = text === null ? WRONG_SCRIPT : null;
      mission.noteInput();
      writer.type(text ?? "");
    },
    erase: writer.erase,
    standing: () => writer.writing.text,
    // A space comes as text only inside a word, so that it can still say the word again before the first letter.
    isCommand: ({ key }) => /^[\d*# ]$/.test(key) && (!isLetter(key) || (key === " " && writer.writing.text === "")),
  };
  // A keypad phone would open its own text entry for a field.
  return isKeypad ? null : <TextReader field={field} sink={sink} label={t("Type the word")} />;
}
