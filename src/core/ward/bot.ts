import { LiveRun } from "../engine/live-run.ts";
import { below, between, openStream } from "../engine/random.ts";
import { newRecord, TICK_MS, type RunRecord, type RunSetup } from "../engine/record.ts";
import type { BotOptions } from "../engine/referee.ts";
import { isRightPress, PressLoop, type PressKind } from "../engine/typist.ts";
import { BACKSPACE, isWordExact, NEXT_WORD, RIGHT, WRONG, type WardState } from "./rules.ts";
import { wardRulesOf } from "./seasons/index.ts";

/** How far its speed drifts from page to page. Season 1's bot has always been steady. */
const FORM_PERCENT = 15;

/** What a person's press is here. The game makes them erase a slip that they left standing in the study. */
function inputOf(state: WardState, kind: PressKind): number {
  const { marks, setup, chapter, word } = state;
  if (kind === "erase" || (isRightPress(kind) && marks.includes(false))) return BACKSPACE;
  if (!isRightPress(kind) && kind !== "+0") return WRONG;
  return marks.length < setup.wordLengths[chapter]![word]! ? RIGHT : NEXT_WORD;
}

/** Types a story by the lamp, and takes no notice of gusts. Every key takes its time, the Backspace after a slip too. */
export function playWardBot(
  setup: RunSetup,
  { msPerKey, wrongKeysPerThousand, timing, player, typist }: BotOptions,
  shouldStop?: (state: WardState) => boolean,
): RunRecord {
  const rules = wardRulesOf(setup.season);
  const run = new LiveRun(rules, newRecord(setup));
  const { state } = run;
  const random = openStream(player, "ward bot");
  const presses = typist && new PressLoop(typist, random);
  let formPercent = 100;
  run.noteControls(state.setup.way === "keypad" ? "keypad" : "letters");
  for (let dueMs = 0; state.outcome === null && !shouldStop?.(state);) {
    if (state.isResting) {
      run.input(...rules.pageOpener(state));
      if (setup.season > 1) formPercent = 100 + between(random, -FORM_PERCENT, FORM_PERCENT);
    }
    const press = presses?.next();
    if (press) dueMs += press[0];
    else
      dueMs += timing === "even" ? msPerKey : Math.round((msPerKey * formPercent * between(random, 30, 170)) / 10_000);
    while (state.outcome === null && state.tick * TICK_MS < dueMs) run.step();
    if (press) run.input(inputOf(state, press[1]));
    else if (state.marks.includes(false)) run.input(BACKSPACE);
    else if (below(random, 1000) < wrongKeysPerThousand) run.input(WRONG);
    else run.input(isWordExact(state) ? NEXT_WORD : RIGHT);
  }
  return run.record;
}
