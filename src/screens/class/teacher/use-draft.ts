import { useState } from "preact/hooks";
import { readTabNote, writeTabNote } from "../../../platform/tab-notes.ts";
import { useApp } from "../../../ui/context.ts";

export const forgetDraft = (): void => writeTabNote("draft", "");

/** A form's fields, which outlast a reload. A tab keeps one draft, of one form and person. */
export function useDraft<Draft>(form: string, first: () => Draft): [Draft, (changes: Partial<Draft>) => void] {
  const key = `${useApp().people.id} ${form}`;
  const [draft, setDraft] = useState((): Draft => {
    const [keptKey, kept] = JSON.parse(readTabNote("draft") || "[]") as [string?, Draft?];
    return keptKey === key ? kept! : first();
  });
  const change = (changes: Partial<Draft>): void =>
    setDraft((before) => {
      const next = { ...before, ...changes };
      writeTabNote("draft", JSON.stringify([key, next]));
      return next;
    });
  return [draft, change];
}
