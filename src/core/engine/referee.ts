import type { TypingTally } from "./highlights.ts";
import type { ModeRules } from "./mode-rules.ts";
import type { RunRecord, RunSetup } from "./record.ts";
import type { Listener, RunState } from "./ruleset.ts";
import type { Typist } from "./typist.ts";

/** One key that counted. Two runs of one course name the same letter by the same `place`. */
export interface Stroke {
  place: string;
  /** Ticks since the key before. */
  gap: number;
  opensWord: boolean;
  /** Null for a right key. Otherwise which wrong key it was, as far as the record says. */
  slip: number | null;
}

/** What the checks for inhuman play look at. Times are in ticks. */
export interface TypingTrace {
  /** Between one key and the next within a word. */
  gaps: number[];
  /** From a word appearing to its first key. */
  reactions: number[];
  wordsAfterPause: number;
  /** Correct and mistaken keys. Strays and bounces cost nothing, so a copier could add them freely. */
  keys: number[];
  mistakes: number;
  /** In a mode that measures pace. */
  tally?: TypingTally;
  /** Present only for a run that will be compared with others. */
  strokes?: Stroke[];
}

export interface BotOptions {
  /** The average time for a key while there is something to type. */
  msPerKey: number;
  wrongKeysPerThousand: number;
  /** `human` hesitates before a word and varies within it; `even` is a metronome. */
  timing: "human" | "even";
  /** A person whose timing and slips it plays on letter keys, in place of the three above. */
  typist?: Typist;
  /** Seeds the bot's own gaps and slips. */
  player: string;
  /** The mode's own options, as `botSetup` is given them. */
  choices?: object;
}

/** SHA-256 as hex. The core imports no package, so it is lent. */
export type Hash = (text: string) => string;

/** The part of a mode that only the server and the scripts need. */
export interface Referee<State extends RunState = RunState, Event = unknown> {
  /** Throws a `RecordError` for a setup that replays but may not be ranked. `published` finds a text that the server holds. */
  checkSetup?(run: RunSetup, published: (id: string) => Promise<unknown>, hash: Hash): Promise<void>;
  /** The id of the published text, in a mode whose seed does not decide what is typed: there a record replays under any seed. */
  courseOf?(run: RunSetup): string;
  /** A listener that fills in `trace`. `course` is the text that `courseOf` names, if the caller has it. */
  trace(trace: TypingTrace, course?: unknown): Listener<State, Event> | undefined;
  /** The choices that the bot's command takes as flags, with their values. The first of each is the default. */
  botChoices?: Record<string, readonly (string | number)[] | undefined>;
  /** `choices` are the mode's own options, such as a difficulty. */
  botSetup?(rules: ModeRules<State, Event>, choices: object, hash: Hash): string | undefined;
  /** Plays until the run ends or `shouldStop` says so. */
  playBot(
    rules: ModeRules<State, Event>,
    run: RunSetup,
    options: BotOptions,
    shouldStop?: (state: State) => boolean,
  ): RunRecord;
  /** What `npm run verify` prints. */
  statistics(rules: ModeRules<State, Event>, record: RunRecord): object;
}
