import type { Play } from "../../../app/play.ts";
import { ERASE_CHARACTER, TEXT } from "../../../core/engine/record.ts";
import { letterTiles, tapKeys } from "../../../core/hunt/letters.ts";
import { COVER, PICK, SUBMIT } from "../../../core/hunt/rules.ts";
import {
  isAsking,
  isRetyping,
  wordOf,
  type HuntEvent,
  type HuntState,
  type Writing,
} from "../../../core/hunt/state.ts";
import { dueLetter, usedTiles } from "../../../core/hunt/writing.ts";

/** A multi-tap letter settles after a second and a half, since a child looks for each press. */
const SETTLE_TICKS = 45;

/** A multi-tap letter that another press of its key would change. */
interface Tap {
  digit: number;
  presses: number;
  untilTick: number;
}

/** Turns keys and tiles into the letters of one round's word, while it is built, spelt or typed again. */
export class Writer {
  /** What multi-tap steps through on keys 1 to 9. */
  readonly keys: string[][];
  /** A word's parts in building, and the alphabet in spelling. */
  readonly tiles: string[];
  /** The tile that the arrows have chosen. */
  cursor: number | null = null;
  tap: Tap | null = null;

  /** `words` are all that the child may be asked, so that the letters on offer do not give this one away. */
  constructor(
    private readonly play: Play<HuntState, HuntEvent>,
    language: string,
    words: readonly string[],
    private readonly onChange: () => void,
  ) {
    const all = [this.word, ...words];
    this.keys = tapKeys(language, all);
    this.tiles = this.isBuilding ? this.writing.tiles : letterTiles(this.keys, this.word, all);
  }

  get word(): string {
    return wordOf(this.play.state);
  }

  get writing(): Writing {
    return this.play.state.writing!;
  }

  get isBuilding(): boolean {
    return this.play.state.activity === "build";
  }

  get isRetyping(): boolean {
    return isRetyping(this.play.state);
  }

  /** While the child's own spelling is being typed, or is about to be. */
  get isSpelling(): boolean {
    return !this.isBuilding && isAsking(this.play.state);
  }

  /** While a word that is to be spelt from sight has not been covered. */
  get isStudying(): boolean {
    return this.isSpelling && this.writing.isShown;
  }

  get pendingLetter(): string {
    const letters = this.tap ? this.keys[this.tap.digit - 1]! : [""];
    return letters[(this.tap?.presses ?? 0) % letters.length]!;
  }

  /** The letter that a word which is typed again needs next. */
  get dueLetter(): string | undefined {
    return this.isRetyping ? dueLetter(this.word, this.writing) : undefined;
  }

  type(text: string): void {
    this.settle();
    this.cursor = null;
    this.send(text);
  }

  pressTile(tile: number): void {
    this.settle();
    if (this.isBuilding) this.play.input(PICK, tile);
    else this.send(this.tiles[tile]!);
    // Enter then hands the word in, as it does after any other letter.
    this.cursor = null;
    this.onChange();
  }

  /** Multi-tap. A word that is typed again takes its next letter as soon as that comes round. */
  tapKey(digit: number): void {
    if (!(this.isSpelling || this.isRetyping) || this.keys[digit - 1]!.length === 0) return;
    const presses = this.tap?.digit === digit ? this.tap.presses + 1 : 0;
    if (presses === 0) this.settle();
    if (this.isStudying) this.play.input(COVER);
    this.tap = { digit, presses, untilTick: this.play.state.tick + SETTLE_TICKS };
    if (this.pendingLetter === this.dueLetter) this.settle();
    this.onChange();
  }

  readonly settle = (): void => {
    const letter = this.pendingLetter;
    if (!letter) return;
    this.tap = null;
    this.send(letter);
    this.onChange();
  };

  /** False if there was nothing to erase. */
  readonly erase = (): boolean => {
    const canErase = this.tap !== null || (this.isSpelling && this.writing.text !== "");
    if (this.tap) this.tap = null;
    else this.play.input(TEXT, ERASE_CHARACTER);
    this.onChange();
    return canErase;
  };

  /** Covers the word, or hands in the spelling. */
  readonly goOn = (): void => {
    this.settle();
    this.cursor = null;
    this.play.input(this.isStudying ? COVER : SUBMIT);
  };

  readonly lookAgain = (): void => {
    this.tap = null;
    this.play.input(COVER, 1);
  };

  /** Steps over tiles that are used up. The first step lands on the letter that is due, if one is. */
  stepCursor(by: number): void {
    const { tiles, cursor, dueLetter } = this;
    if (this.isStudying) return;
    const used = this.isBuilding ? usedTiles(this.writing) : [];
    const free = tiles.map((_, tile) => tile).filter((tile) => !used[tile]);
    const first = dueLetter ? free.indexOf(tiles.indexOf(dueLetter)) : by > 0 ? 0 : free.length - 1;
    const at = cursor === null ? first : free.indexOf(cursor) + by;
    this.cursor = free[((at % free.length) + free.length) % free.length] ?? null;
    this.onChange();
  }

  /** Call at each tick. */
  follow(): void {
    if (this.tap && this.play.state.tick >= this.tap.untilTick) this.settle();
  }

  private send(text: string): void {
    for (const letter of Array.from(text)) if (letter >= " ") this.play.input(TEXT, letter.codePointAt(0));
  }
}
