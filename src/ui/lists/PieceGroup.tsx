import type { JSX } from "preact";
import { Button } from "../Button.tsx";
import { Paged } from "./Paged.tsx";
import { REASONS, type Piece, type Selection } from "./pieces.ts";
import { t } from "../../platform/messages.ts";

const WORDS_PER_PAGE = 30;
/** What is left out is often a sentence, which takes a row. */
const OTHERS_PER_PAGE = 10;
const LONGEST_SHOWN = 120;

export interface Group {
  name: string;
  indexes: number[];
}

/** The list's own groups in the file's order, then what was left out, the likeliest words first. */
export function groupsOf(pieces: Piece[]): Group[] {
  const groups = new Map<string, Group>();
  for (const kind of [null, ...Object.keys(REASONS)])
    pieces.forEach(({ reason, group: name }, index) => {
      if (reason !== kind) return;
      if (!groups.has(name)) groups.set(name, { name, indexes: [] });
      groups.get(name)!.indexes.push(index);
    });
  return Array.from(groups.values());
}

const shortened = (text: string): string => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);

interface Props {
  selection: Selection;
  onChange(next: Selection): void;
}

function PieceChip({ selection, onChange, index }: Props & { index: number }): JSX.Element {
  const { text } = selection.pieces[index]!;
  if (!selection.canMove(index)) return <bdi class="fixed">{shortened(text)}</bdi>;
  const isIn = selection.isIn(index);
  return (
    <Button kind="chip" isPressed={isIn} onClick={() => onChange(selection.toggle(index))}>
      <bdi>{shortened(isIn ? selection.rules.entriesIn(text).join(", ") : text)}</bdi>
      {selection.isRepeat(index) && <small>{selection.rules.repeatText}</small>}
    </Button>
  );
}

/** A piece keeps its place when it moves across, so the focus and a finger can undo the move at once. */
export function PieceGroup({ group: { name, indexes }, ...props }: Props & { group: Group }): JSX.Element {
  const { selection, onChange } = props;
  const used = indexes.filter((index) => selection.isIn(index)).length;
  const startsIn = indexes.some((index) => selection.pieces[index]!.reason === null);
  // One press undoes the group's first state, or completes a move that has begun.
  const bringsIn = startsIn ? used === 0 : indexes.some((index) => !selection.isIn(index) && selection.canMove(index));
  const counts = [
    used > 0 && t("{count} in", { count: used }),
    used < indexes.length && t("{count} left out", { count: indexes.length - used }),
  ];
  return (
    <section class="pieces" data-group={name}>
      <header>
        <h2>
          <bdi>{shortened(name)}</bdi>
          <small> {counts.filter(Boolean).join(", ")}</small>
        </h2>
        {(used > 0 || bringsIn) && (
          <Button kind="chip" onClick={() => onChange(selection.move(indexes, bringsIn))}>
            {bringsIn ? t("Use all") : t("Drop all")}
            <span class="hidden"> {t("of {name}", { name: shortened(name) })}</span>
          </Button>
        )}
      </header>
      <Paged
        items={indexes}
        perPage={startsIn ? WORDS_PER_PAGE : OTHERS_PER_PAGE}
        show={(page) => (
          <div class="chips">
            {page.map((index) => (
              <PieceChip key={index} index={index} {...props} />
            ))}
          </div>
        )}
      />
    </section>
  );
}
