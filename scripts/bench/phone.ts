import { downloadSizes, SIZE_BUDGETS } from "../harness/sizes.ts";
import { benchFirstWord } from "./first-word.ts";
import { report } from "./measure.ts";
import { SLOWDOWN, withBaseline } from "./rig.ts";
import { benchMenu, benchResume } from "./start-up.ts";

export function benchPhone(): Promise<void> {
  return withBaseline(async (rigs) => {
    const rig = rigs[0]!;
    const sizes = await downloadSizes(rig.browser, rig.url);
    report("Gzipped before the menu is usable", sizes.menu / 1000, "KB", String(SIZE_BUDGETS.menu / 1000));
    for (const mode of ["quest", "campaign"] as const)
      report(
        `Gzipped before the first word (${mode})`,
        sizes[mode] / 1000,
        "KB",
        String(SIZE_BUDGETS.firstWord / 1000),
      );
    report("Gzipped for all that the worker stores at the first visit", sizes.offline / 1000, "KB");
    console.log(`  With the CPU slowed ${SLOWDOWN} times, at 240×320:`);
    await benchResume(rigs, await benchMenu(rigs));
    await benchFirstWord(rigs);
  });
}
