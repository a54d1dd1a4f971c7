import { LiveRun } from "../engine/live-run.ts";
import { below, openStream } from "../engine/random.ts";
import { newRecord, TICK_MS } from "../engine/record.ts";
import type { Referee } from "../engine/referee.ts";
import { dueKey, inputOf } from "../text/keys.ts";
import type { TextEvent, TextState } from "../text/state.ts";

/** Types a keypad's lesson at an even pace, and mends each slip at once. */
export const textReferee: Pick<Referee<TextState, TextEvent>, "playBot"> = {
  playBot(rules, setup, { msPerKey, wrongKeysPerThousand, player }, shouldStop) {
    const run = new LiveRun(rules, newRecord(setup));
    const random = openStream(player, "lesson bot");
    while (run.state.outcome === null && !shouldStop?.(run.state)) {
      const [key] = dueKey(run.state, "keypad");
      run.input(...inputOf("keypad", below(random, 1000) < wrongKeysPerThousand ? "9" : key));
      for (let ms = 0; ms < msPerKey; ms += TICK_MS) run.step();
    }
    return run.record;
  },
};
