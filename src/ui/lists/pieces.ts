import { cutWord, hasLetters, hasOtherScript, wordsIn, type Cut } from "./word.ts";
import { t } from "../../platform/messages.ts";

export const MAX_LIST_WORDS = 1000;
/** Of a heading or a header, where it names a group. */
export const LONGEST_NAME = 40;
export const NO_WORDS = t("No words were found. Put one word on each line, or separate them with commas.");

/** Why a piece is left out at first, and the name of the group that shows it. */
export const REASONS = {
  unchosen: t("Not chosen"),
  heading: t("Headings"),
  note: t("Beside a word"),
  other: t("Not a word or a short phrase"),
  script: t("In a script that cannot be played yet"),
  mark: t("Numbers and marks"),
};
export type Reason = keyof typeof REASONS;

/** A stretch of the file. All but spaces, separators and a CSV's quotes is in exactly one piece. */
export interface Piece {
  text: string;
  /** Null for a word of the list. */
  reason: Reason | null;
  /** Pieces of one group are shown, and can be moved, together. */
  group: string;
}

export interface Cell {
  text: string;
  column: number;
  cut: Cut | null;
  /** Set where its place shows that it is no word of the list. */
  aside?: "heading" | "note";
}

export const cellOf = (text: string, column: number): Cell => ({ text, column, cut: cutWord(text) });

/** Adds the whole of a cell to `pieces`. Nothing else makes a piece, so no rule of layout can lose one. */
export function addPieces(pieces: Piece[], { text, cut, aside }: Cell, group: string, isChosen: boolean): void {
  const leaveOut = (part: string, why: Reason): void => {
    const reason = !hasLetters(part) ? "mark" : hasOtherScript(part) ? "script" : why;
    if (part !== "") pieces.push({ text: part, reason, group: reason === "unchosen" ? group : REASONS[reason] });
  };
  if (aside) return leaveOut(text, aside);
  if (!cut) return leaveOut(text, isChosen ? "other" : "unchosen");
  leaveOut(cut.before.trim(), "note");
  pieces.push({ text: cut.word, reason: isChosen ? null : "unchosen", group });
  leaveOut(cut.after.trim(), "note");
}

/** What a list is a list of: words, or a class's names. */
export interface EntryRules {
  /** What a piece gives when it is brought in. */
  entriesIn(text: string): string[];
  /** Otherwise an entry that comes again is taken once. */
  keepsRepeats: boolean;
  /** Marks an entry that comes again. */
  repeatText: string;
  most: number;
  limitText: string;
  emptyText: string;
  excessText(count: number): string;
}

export const WORD_RULES: EntryRules = {
  entriesIn: wordsIn,
  keepsRepeats: false,
  repeatText: t("again"),
  most: MAX_LIST_WORDS,
  limitText: t("A list may have {count} words", { count: MAX_LIST_WORDS }),
  emptyText: t("Choose at least one word."),
  excessText: (count) => t("Leave out {count} word first.|Leave out {count} words first.", { count }),
};

/** The pieces of one reading, and which of them the user has moved across. Pieces are named by their index. */
export class Selection {
  /** The entries, in the file's order. */
  readonly words: string[] = [];
  private readonly flipped: Set<number>;
  /** The pieces that gave the list an entry that it lacked. */
  private readonly givers = new Set<number>();
  /** The first piece that takes the list over its limit. */
  private firstOver = Infinity;

  constructor(
    readonly pieces: Piece[],
    readonly moved: number[] = [],
    readonly rules = WORD_RULES,
  ) {
    this.flipped = new Set(moved);
    const seen = new Set<string>();
    pieces.forEach(({ text, reason }, index) => {
      if (!this.isIn(index)) return;
      for (const word of reason ? rules.entriesIn(text) : [text]) {
        const isNew = seen.size < seen.add(word.toLowerCase()).size;
        if (isNew) this.givers.add(index);
        if ((isNew || rules.keepsRepeats) && this.words.push(word) === rules.most + 1) this.firstOver = index;
      }
    });
  }

  /** Why it cannot be saved as it is. */
  fault(): string | undefined {
    const { words, rules } = this;
    if (words.length === 0) return rules.emptyText;
    return words.length > rules.most ? rules.excessText(words.length - rules.most) : undefined;
  }

  isIn(index: number): boolean {
    return (this.pieces[index]!.reason === null) !== this.flipped.has(index);
  }

  isRepeat(index: number): boolean {
    return this.isIn(index) && !this.givers.has(index);
  }

  /** Numbers, marks and other scripts hold nothing that could be played. */
  canMove(index: number): boolean {
    const { text, reason } = this.pieces[index]!;
    return reason === null || (reason !== "mark" && this.rules.entriesIn(text).length > 0);
  }

  /** Moves one piece across. A word takes its repeats out with it, or one of them would take its place. */
  toggle(index: number): Selection {
    if (!this.isIn(index) || this.rules.keepsRepeats) return this.move([index], !this.isIn(index));
    const text = this.pieces[index]!.text.toLowerCase();
    const same = this.indexesWhere((each) => this.pieces[each]!.text.toLowerCase() === text);
    return this.move(same, false);
  }

  move(indexes: number[], isIn: boolean): Selection {
    const flipped = new Set(this.flipped);
    for (const index of indexes)
      if (this.isIn(index) !== isIn && this.canMove(index) && !flipped.delete(index)) flipped.add(index);
    return new Selection(this.pieces, Array.from(flipped), this.rules);
  }

  /** Leaves out all from the first piece that takes the list over its limit. */
  shortened(): Selection {
    return this.move(
      this.indexesWhere((index) => index >= this.firstOver),
      false,
    );
  }

  private indexesWhere(test: (index: number) => boolean): number[] {
    return this.pieces.map((_, index) => index).filter(test);
  }
}
