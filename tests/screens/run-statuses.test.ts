import { expect, test } from "vitest";
import { statusText, withKnownBests } from "../../src/screens/history/use-statuses.ts";

/** As the server answered when the run was its player's best. */
const first = (score, setup, isTied) => ({
  state: "sent",
  answer: { status: "ranked", rank: 1, score, best: score, isTied },
  record: { mode: "quest", season: 1, seed: "0".repeat(32), setup },
});

test("only the run that holds a board's place has its rank, even before the server has been asked again", () => {
  const stored = [first(3000, "en 0", true), first(3000, "en 0"), first(2000, "en 0"), first(1000, "es 0")];
  expect(withKnownBests(stored).map(statusText)).toEqual([
    "Sent. Your best on that board is another run, with 3,000.",
    "Sent, rank 1 (English, all controls).",
    "Sent. Your best on that board is another run, with 3,000.",
    "Sent, rank 1 (Español, all controls).",
  ]);
});
