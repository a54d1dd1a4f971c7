import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import type { TypedText } from "../../platform/typed-text.ts";
import { useShell } from "../../ui/context.ts";
import { TextReader } from "../../ui/TextReader.tsx";

/** A numpad is a keypad, whatever it would type. */
const isCommand = ({ code, key }: KeyboardEvent): boolean => code.startsWith("Numpad") || key === "#";

/** Reads a keyboard among falling words. On a touch screen it takes the focus only when a real key is pressed. */
export function FieldReader({ onType }: { onType(typed: TypedText): void }): JSX.Element {
  const { device } = useShell();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // A card may have the focus.
    const isFree = (): boolean => document.activeElement === document.body;
    const focus = (): void => void (device.peek() === "keyboard" && isFree() && field.current?.focus());
    focus();
    addEventListener("click", focus);
    return () => removeEventListener("click", focus);
  }, []);
  return <TextReader field={field} sink={{ type: onType, isCommand }} label={t("Type the words")} />;
}
