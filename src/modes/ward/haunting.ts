import type { RunRecord } from "../../core/engine/record.ts";
import { replay } from "../../core/engine/replay.ts";
import type { WardEvent, WardState } from "../../core/ward/rules.ts";
import { wardRulesOf } from "../../core/ward/seasons/index.ts";
import type { Word } from "../../core/ward/story.ts";
import type { Cue, Staging } from "./staging.ts";

/** The walls have room for this many of each page's words. */
const WORDS_A_PAGE = 2;
const WALL_WORD = /[a-z]{3,}/i;

type Incident = { tick: number; page: number } & (
  { kind: "step" | "pageEnd" } | { kind: "slip"; word: string } | { kind: "cue"; cue: Cue }
);

/** What the room shows of the night so far. */
export interface Memory {
  /** Her steps on each page, the present one last. */
  steps: number[];
  /** The story's words on which the player slipped. */
  words: string[];
  /** How often the door has opened. */
  doors: number;
}

/** What has gone wrong in a run. It follows from the record alone, so play, a resumed run and a replay agree. */
export class Haunting {
  private readonly incidents: Incident[] = [];

  constructor(
    record: RunRecord,
    private readonly pages: Word[][],
    readonly staging: Staging,
  ) {
    replay(wardRulesOf(record.season), record, (event, state) => void this.hear(event, state));
  }

  /** For an event that comes after the record's end. Returns the cue that it sets off, if any. */
  hear(event: WardEvent, { tick, chapter: page, word }: WardState): Cue | undefined {
    const { incidents } = this;
    const countOf = (kind: Incident["kind"]): number =>
      incidents.filter((each) => each.page === page && each.kind === kind).length;
    if (event.type === "blink") incidents.push({ kind: "step", tick, page });
    if (event.type === "chapterEnd") incidents.push({ kind: "pageEnd", tick, page });
    if (event.type === "character" && !event.isRight) {
      const missed = WALL_WORD.exec(this.pages[page]![word]!.shown)?.[0].toLowerCase();
      const isNew = !incidents.some((each) => each.kind === "slip" && each.word === missed);
      if (missed && isNew && countOf("slip") < WORDS_A_PAGE) incidents.push({ kind: "slip", tick, page, word: missed });
    }
    const cue = this.staging.cues[page];
    if (event.type !== "moved" || cue?.word !== word - 1 || countOf("cue") > 0) return undefined;
    incidents.push({ kind: "cue", tick, page, cue });
    return cue;
  }

  /** Nothing changes in the light, so a slip shows only once the lamp has dipped for something else. */
  memoryAt(tick: number): Memory {
    const memory: Memory = { steps: [0], words: [], doors: 0 };
    const unseen: string[] = [];
    for (const incident of this.incidents) {
      if (incident.tick > tick) break;
      if (incident.kind === "slip") unseen.push(incident.word);
      else memory.words.push(...unseen.splice(0));
      if (incident.kind === "step") memory.steps[incident.page]!++;
      if (incident.kind === "pageEnd") memory.steps.push(0);
      if (incident.kind === "cue" && incident.cue.kind === "door") memory.doors++;
    }
    return memory;
  }

  /** The cue that came in the last `ticks` ticks. */
  cueAt(tick: number, ticks: number): Cue | undefined {
    for (const incident of this.incidents)
      if (incident.kind === "cue" && incident.tick <= tick && incident.tick > tick - ticks) return incident.cue;
    return undefined;
  }
}
