import { emptyTally, formOf, type Highlights, type TypingTally } from "../engine/highlights.ts";
import type { RunRecord } from "../engine/record.ts";
import { replay } from "../engine/replay.ts";
import type { AnyT9Rules, T9Rules } from "./rules.ts";
import type { T9Listener } from "./state.ts";

/** A listener that adds each key to `tally`. */
export function tallyKeys(tally: TypingTally): T9Listener {
  let lastKeyTick = 0;
  /** Where the locked sentence's next letter stands in its text, which has spaces. */
  let caret = 0;
  return (event, { tick }) => {
    if (event.type !== "key") return;
    const { target, result, isSlip } = event;
    if (isSlip) tally.wrongKeys++;
    if (!target || (result !== "correct" && result !== "mistake")) return;
    tally.typingTicks += tick - Math.max(lastKeyTick, target.spawnTick);
    lastKeyTick = tick;
    if (result !== "correct") return;
    const { kind, text, letters, typed } = target;
    tally.rightKeys++;
    if (typed === letters.length) tally.words += Number(kind !== "mote");
    else if (kind === "sentence") {
      caret = text.indexOf(letters[typed]!, typed === 1 ? 1 : caret + 1);
      if (text[caret - 1] === " ") tally.words++;
    }
  };
}

export function highlightsOf(rules: AnyT9Rules, record: RunRecord): Highlights {
  const tally = emptyTally();
  const count = tallyKeys(tally);
  const stages: Highlights["stages"] = [];
  let isHurt = false;
  replay(rules as T9Rules, record, (event, state) => {
    count(event, state);
    if (event.type === "banner") {
      stages.push("lost");
      isHurt = false;
    } else if (event.type === "land") isHurt ||= event.costsLife;
    else if (event.type === "stageEnd") stages[stages.length - 1] = isHurt ? "hurt" : "clean";
  });
  return { ...formOf(tally), holdings: [], stages };
}
