import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../platform/messages.ts";
import { useShell } from "../../../ui/context.ts";
import { FileButton } from "../../../ui/FileButton.tsx";
import { formOf, refuseJsonRecords } from "../../../ui/lists/file-forms.ts";
import { MAX_LIST_BYTES, openFile } from "../../../ui/lists/open-file.ts";
import type { EntryRules, Selection } from "../../../ui/lists/pieces.ts";
import { isBlank, type Source } from "../../../ui/lists/readings.ts";
import { ReadingChoices, Review, useSelection, type Decisions } from "../../../ui/lists/Review.tsx";
import type { Reading } from "../../../ui/lists/table.ts";

/** What was pasted or opened, and what has been decided in its preview. */
export interface Brought extends Decisions {
  source: Source;
  /** Set while the question of how to read it has been asked for. */
  isAsking?: boolean;
}

/** How to read a roster, or a word list. */
export interface ListReader {
  label: string;
  rules: EntryRules;
  /** With `isLikely`, the first reading is shown without a question. */
  read(source: Source): { readings: Reading[]; isLikely: boolean };
  countText(count: number): string;
  tooLargeText: string;
}

export interface ListInput {
  /** Absent while the list is blank, or a question is open. */
  selection?: Selection;
  /** Throws what stands in the way. */
  entries(): string[];
  field: JSX.Element;
  preview: JSX.Element;
}

/** A box to paste in, with a file to open instead, and a preview that follows each change. */
export function useListInput(reader: ListReader, brought: Brought, onChange: (next: Brought) => void): ListInput {
  const { notice } = useShell();
  const { source, isAsking } = brought;
  const { rules } = reader;
  const isTooLarge = source.length > MAX_LIST_BYTES;
  const { readings, isLikely } = useMemo(
    () => (isTooLarge || isBlank(source) ? { readings: [], isLikely: false } : reader.read(source)),
    [source],
  );
  const reading = brought.reading ?? (isLikely && !isAsking ? 0 : undefined);
  const selection = useSelection(readings, { ...brought, reading }, rules);
  const change = (next: Brought): void => {
    notice.value = null;
    onChange(next);
  };

  const open = async (bytes: Uint8Array): Promise<undefined> => {
    formOf(bytes);
    if (bytes.length > MAX_LIST_BYTES) throw new Error(reader.tooLargeText);
    const opened = await openFile(bytes);
    if (isBlank(opened)) throw new Error(rules.emptyText);
    change({ source: opened });
  };
  const entries = (): string[] => {
    if (isTooLarge) throw new Error(reader.tooLargeText);
    if (typeof source === "string") refuseJsonRecords(source);
    const fault = selection ? selection.fault() : (readings[0]?.question ?? rules.emptyText);
    if (fault) throw new Error(fault);
    return selection!.words;
  };

  // A workbook has no text of its own, so the box holds what was chosen from it.
  const text = typeof source === "string" ? source : (selection?.words.join("\n") ?? "");
  const field = (
    <>
      <label>
        {reader.label}
        <textarea
          rows={8}
          value={text}
          dir="auto"
          autocapitalize="off"
          onInput={(event) => change({ source: event.currentTarget.value })}
        />
      </label>
      <FileButton
        label={t("Open a file")}
        detail={t("Text, CSV or Excel")}
        maxBytes={MAX_LIST_BYTES}
        passesStart
        onFile={open}
      />
    </>
  );
  const preview = selection ? (
    <>
      <h2>{reader.countText(selection.words.length)}</h2>
      <Review
        selection={selection}
        onChange={({ moved }) => change({ ...brought, moved })}
        onAskAgain={readings.length > 1 ? () => change({ source, isAsking: true }) : undefined}
      />
    </>
  ) : readings.length > 0 ? (
    <>
      <h2>{readings[0]!.question}</h2>
      <ReadingChoices readings={readings} onChoose={(chosen) => change({ source, reading: chosen })} />
    </>
  ) : (
    <p class="dim">{isTooLarge ? reader.tooLargeText : t("A preview appears here.")}</p>
  );
  return { selection, entries, field, preview };
}
