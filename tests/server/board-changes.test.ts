import { expect, onTestFinished, test, vi } from "vitest";
import { BoardChanges } from "../../server/boards/changes.ts";

test("a crowd hears of a busy board's first change at once, of the rest less often, and of the last", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let notify;
  const changes = new BoardChanges({ listen: async (_, onMessage) => void (notify = onMessage) });
  await changes.start();
  const told = { crowded: 0, quiet: 0 };
  for (const board of [...Array(200).fill("crowded"), "quiet"]) changes.watch({ board, onChange: () => told[board]++ });

  notify("crowded");
  expect(told).toEqual({ crowded: 200, quiet: 0 });
  for (let second = 0; second < 9; second++) {
    notify("*");
    vi.advanceTimersByTime(1000);
  }
  expect(told).toEqual({ crowded: 2 * 200, quiet: 9 });
  vi.advanceTimersByTime(60_000);
  expect(told).toEqual({ crowded: 3 * 200, quiet: 9 });
});
