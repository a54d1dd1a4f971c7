import type { JSX, RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { readText, type TextSink } from "../platform/text-reader.ts";

interface Props {
  field: RefObject<HTMLInputElement | null>;
  /** The first one given is kept. */
  sink: TextSink;
  label: string;
  describedBy?: string;
  /** Whether a touch screen raises its own keyboard for it. */
  raisesKeyboard?: boolean;
}

/** The unseen field through which every mode reads a keyboard's text. */
export function TextReader({ field, sink, label, describedBy, raisesKeyboard }: Props): JSX.Element {
  useLayoutEffect(() => readText(field.current!, sink), []);
  return (
    <input
      ref={field}
      class="unseen"
      data-reader
      inputMode={raisesKeyboard ? undefined : "none"}
      aria-label={label}
      aria-describedby={describedBy}
      autocomplete="off"
      autocapitalize="none"
      autocorrect="off"
      spellcheck={false}
    />
  );
}
