import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { LiveRun } from "../../src/core/engine/live-run.ts";
import { below, between, openStream, type Stream } from "../../src/core/engine/random.ts";
import { newRecord, RETIRE, setupOf, TICK_MS, type Input, type RunRecord } from "../../src/core/engine/record.ts";
import { loadRules } from "../../src/core/modes.ts";
import {
  BACKSPACE,
  isWordExact,
  NEXT_WORD,
  RIGHT,
  WRONG,
  type WardRules,
  type WardState,
} from "../../src/core/ward/rules.ts";
import { wardRulesOf } from "../../src/core/ward/seasons/index.ts";
import type { SubmitRequest } from "../../src/protocol/api.ts";
import { selfSeed, sha256Hex } from "../../src/protocol/seeds.ts";
import { botPlayer, botRun } from "../bot-run.ts";

/** Close to a standard normal. */
function normal(random: Stream): number {
  let sum = 0;
  for (let draw = 0; draw < 12; draw++) sum += below(random, 1000) / 1000;
  return sum - 6;
}

/**
 * Bots' gaps and slips are independent, but people find the same letters hard. `sharedPart` of this typist's variance
 * belongs to the letter, and one letter in twenty draws half of all slips. It tries the story until it wins.
 */
export async function alikeTypist(player: number, sharedPart: number, attempt = 0): Promise<SubmitRequest> {
  const { request } = await botRun({
    mode: "ward",
    player: `alike ${player}`,
    run: String(attempt),
    until: () => true,
  });
  const rules = wardRulesOf(request.record.season);
  const run = new LiveRun(rules, newRecord(setupOf(request.record)));
  const { state } = run;
  const own = openStream(String(player), "alike typist", attempt);
  const [msPerKey, slipsPerThousand] = [between(own, 100, 190), between(own, 2, 30)];
  run.noteControls("letters");
  for (let dueMs = 0; state.outcome === null;) {
    if (state.isResting) run.input(...rules.pageOpener(state));
    const letter = openStream(`${state.chapter} ${state.word}`, "letter", state.marks.length);
    const isHard = below(letter, 20) === 0;
    dueMs +=
      msPerKey * Math.exp(0.45 * (Math.sqrt(sharedPart) * normal(letter) + Math.sqrt(1 - sharedPart) * normal(own)));
    while (state.outcome === null && state.tick * TICK_MS < dueMs) run.step();
    if (state.marks.includes(false)) run.input(BACKSPACE);
    else if (below(own, isHard ? 100 : 2000) < slipsPerThousand) run.input(WRONG);
    else run.input(isWordExact(state) ? NEXT_WORD : RIGHT);
  }
  return state.outcome === "win"
    ? { ...request, record: packRecord(run.record) }
    : alikeTypist(player, sharedPart, attempt + 1);
}

export type Disguise = (record: RunRecord) => void;

/** What a copier might do to a record. */
export const DISGUISES = {
  none: () => undefined,
  lastKeyCut: ({ inputs }) => void inputs.pop(),
  secondHalfCut: ({ inputs }) => void inputs.splice(inputs.length >> 1),
  hastened({ inputs }) {
    for (const input of inputs) input.tick = Math.round(input.tick * 0.85);
  },
  /** Each key moves by a tick or stays, at random. */
  nudged({ inputs, seed }) {
    const random = openStream(seed, "nudges");
    for (const input of inputs) input.tick += below(random, 2);
  },
  nudgedBothWays({ inputs, seed }) {
    const random = openStream(seed, "nudges");
    for (const input of inputs) input.tick += below(random, 3);
  },
} satisfies Record<string, Disguise>;

/** Plays the inputs that still fit, and retires if they do not end the run. A story's pages get the new seed's seals. */
async function playedAgain(record: RunRecord, inputs: Input[]): Promise<RunRecord> {
  const rules = await loadRules(record);
  const { pageOpener } = rules as Partial<Pick<WardRules, "pageOpener">>;
  const run = new LiveRun(rules, { ...newRecord(record), controls: record.controls });
  for (const { tick, code, value } of inputs) {
    while (run.state.outcome === null && run.state.tick < tick) run.step();
    const opener = pageOpener?.(run.state as WardState);
    run.input(code, code === opener?.[0] ? opener[1] : value);
  }
  // A beaten boss takes a moment to fall.
  while (run.state.outcome === null && run.state.tick < record.ticks) run.step();
  run.input(RETIRE);
  return run.record;
}

/** The run as `copier` would send it, under a new run id and, if `hasOwnSeed`, their own seed. */
export async function copyOf(
  original: SubmitRequest,
  copier: string,
  hasOwnSeed: boolean,
  disguise: Disguise = DISGUISES.none,
): Promise<SubmitRequest> {
  const player = botPlayer(copier);
  const runId = sha256Hex(`${copier}/${original.runId}`).slice(0, 32);
  const record = unpackRecord(original.record);
  if (hasOwnSeed) record.seed = selfSeed(player.id, runId);
  disguise(record);
  return { player, runId, record: packRecord(await playedAgain(record, record.inputs)) };
}
