import { MAX_LIST_BYTES, openFile } from "../../src/ui/lists/open-file.ts";
import { Selection } from "../../src/ui/lists/pieces.ts";
import { readingsOf } from "../../src/ui/lists/readings.ts";
import { AWKWARD_TEXTS } from "./list-shapes.ts";
import { median, repeat, report } from "./measure.ts";

/** The processor's time and not the clock's, so that other work on the machine does not bend the ratio. */
async function timeToRead(text: string): Promise<number> {
  const bytes = Buffer.from(text);
  const read = async (): Promise<number> => {
    const start = process.cpuUsage();
    new Selection(
      readingsOf(await openFile(bytes))
        .at(-1)!
        .pieces(),
    );
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
  return median(await repeat(3, read));
}

export async function benchLists(): Promise<void> {
  console.log("  From bytes to words for 1 MB, and that time over a quarter's: 4 is in step with size, 16 its square.");
  for (const [shape, make] of Object.entries(AWKWARD_TEXTS)) {
    const quarter = await timeToRead(make(MAX_LIST_BYTES / 4));
    const whole = await timeToRead(make(MAX_LIST_BYTES));
    report(shape, whole, `ms, ×${(whole / quarter).toFixed(1)}`);
  }
}
