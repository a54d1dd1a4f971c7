import * as v from "valibot";
import type { AnswerOf } from "../protocol/contract/index.ts";

// What the device needs of the answers that it stores or plays. A newer server may add fields and choices, so these
// refuse neither. A record's inputs are checked by its replay.

const text = v.string();
const number = v.number();
const flag = v.boolean();

const record = v.object({ mode: text, season: number, seed: text, ticks: number, inputs: text });
const result = { name: text, isYou: flag, score: number, won: flag, wave: number, controls: text };
const side = { ...result, wordsPerMinute: v.nullable(number), accuracy: v.nullable(number) };

const challenge = v.object({
  id: text,
  link: text,
  mode: text,
  day: v.nullable(text),
  sender: v.object(side),
  record: v.nullable(record),
  entries: v.array(v.object({ ...side, rank: number })),
  total: number,
});

const backedUpRun = v.object({
  runId: text,
  startedBy: text,
  ticket: v.optional(text),
  record,
  score: number,
  wave: number,
  savedAt: text,
});

const boardPage = v.object({
  mode: text,
  season: number,
  day: v.nullable(text),
  controls: text,
  total: number,
  offset: number,
  entries: v.array(v.object({ ...result, rank: number, runId: text, selfSeeded: flag })),
  you: v.nullable(v.object({ rank: number, score: number })),
});

const CHECKS = {
  "GET /challenges/:id": challenge,
  "GET /saves": v.object({ saves: v.array(backedUpRun) }),
  "GET /leaderboard": boardPage,
  "GET /runs/:id": v.object({ runId: text, name: text, score: number, record }),
};

/** A route drops out, and its use fails to compile, if its check asks for something that the contract does not give. */
export type CheckedRoute = {
  [Name in keyof typeof CHECKS]: AnswerOf<Name> extends v.InferInput<(typeof CHECKS)[Name]> ? Name : never;
}[keyof typeof CHECKS];

/** The first field that is missing or wrong, as in "entries.0.score". */
export function findFault(name: CheckedRoute, answer: unknown): string | undefined {
  const issue = v.safeParse(CHECKS[name], answer, { abortEarly: true }).issues?.[0];
  return issue && (v.getDotPath(issue) ?? issue.message);
}
