import { useLayoutEffect, useRef } from "preact/hooks";
import { readKey, type KeyName, type KeyPress } from "../platform/keys.ts";
import { useShell } from "./context.ts";

const REPEATING: KeyName[] = ["up", "down", "left", "right"];
/** What a text field leaves to the screen. Backspace too, once the field is empty. */
const OUTSIDE_TEXT: KeyName[] = ["up", "down", "escape", "softLeft", "softRight"];

function belongsToField(event: KeyboardEvent, { name }: KeyPress): boolean {
  const field = event.target;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return false;
  // A game's reader has already kept the keys that it wants.
  if (field.hasAttribute("data-reader")) return false;
  if (field.type === "range") return name === "left" || name === "right";
  if (event.isComposing) return true;
  return name === "back"
    ? event.key === "Backspace" && (field.value !== "" || event.repeat)
    : !OUTSIDE_TEXT.includes(name);
}

/** Gives the mounted screen each press once. `onKey` returns whether it used the press. */
export function useKeys(onKey: (press: KeyPress) => boolean): void {
  const { settings } = useShell();
  const latest = useRef(onKey);
  latest.current = onKey;

  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const press = readKey(event, settings.value.phoneNumpad);
      if (!press || belongsToField(event, press)) return;
      const isHeld = event.repeat && (press.digit !== null || !REPEATING.includes(press.name));
      // Cancelling plain text also stops Firefox's quick-find; cancelling "back" keeps a KaiOS app open.
      if (isHeld || latest.current(press) || (press.name !== "enter" && press.name !== "space")) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
