import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ENGLISH } from "../../core/languages/en.ts";
import type { TextSink } from "../../platform/text-reader.ts";
import { textInScriptOf } from "../../platform/typed-text.ts";
import { foldPunctuation } from "../../protocol/names.ts";
import { TextReader } from "../../ui/TextReader.tsx";
import { useFollowed, type Vigil } from "./vigil.ts";
import { t } from "../../platform/messages.ts";

const KEY_EVENTS = ["keydown", "keyup"] as const;

/** While the clock runs, the field keeps the focus. If something takes it all the same, the run pauses. */
function holdFocus(field: HTMLInputElement, vigil: Vigil): () => void {
  const refocus = (): void => field.focus();
  const keep = (event: Event): void => void (vigil.isTyping && event.preventDefault());
  field.addEventListener("keydown", (event) => event.key === "Tab" && keep(event));
  field.addEventListener("blur", () => vigil.isTyping && vigil.controller.pause());
  addEventListener("mousedown", keep);
  addEventListener("click", refocus);
  return () => {
    removeEventListener("mousedown", keep);
    removeEventListener("click", refocus);
  };
}

/** Stories are in English. */
function sinkOf(vigil: Vigil): TextSink {
  return {
    type(typed) {
      const text = textInScriptOf(ENGLISH.alphabet, typed);
      vigil.hasWrongScript.value = text === null;
      for (const character of foldPunctuation(text ?? "").split("")) vigil.typeCharacter(character);
    },
    erase: () => vigil.erase(),
    standing: () => vigil.typed,
  };
}

export function TypingField({ vigil }: { vigil: Vigil }): JSX.Element {
  const ref = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const noteCapsLock = (event: KeyboardEvent): void =>
      void (vigil.hasCapsLock.value = event.getModifierState("CapsLock"));
    const release = holdFocus(ref.current!, vigil);
    for (const type of KEY_EVENTS) addEventListener(type, noteCapsLock, true);
    return () => {
      release();
      for (const type of KEY_EVENTS) removeEventListener(type, noteCapsLock, true);
    };
  }, []);

  useLayoutEffect(() => ref.current!.focus(), [useFollowed(vigil).state.isResting]);

  return (
    <TextReader field={ref} sink={sinkOf(vigil)} label={t("Type the story")} describedBy="ward-page" raisesKeyboard />
  );
}
