import { openStream, pick, shuffled } from "../engine/random.ts";
import { RecordError } from "../engine/record.ts";
import { idsOf } from "../engine/table.ts";
import { stagesOfWorlds, type Course } from "../quest/course.ts";

/** One world. The day's seed gives its boss, its curse, the starting spells and the order of the enemies. */
export const course: Course = {
  stagesOf: () => stagesOfWorlds(1),

  plan({ spells, breeds, bosses, curses, daily }, seed, curse) {
    if (curse > 0) throw new RecordError("bad_record", "A daily quest has the day's curse, and takes no other.");
    const random = openStream(seed, "day");
    const ids = shuffled(random, idsOf(spells));
    const passive = ids.filter((id) => !spells[id].on.cast && !spells[id].needs).slice(0, daily.passiveSpells);
    const [plain, ...others] = idsOf(breeds);
    const strangers = shuffled(random, others);
    // Frailty would cost nothing, since the only boss ends the run.
    const costly = idsOf(curses).filter((id) => id !== "frailty");
    return {
      isDaily: true,
      curses: [pick(random, costly)],
      spells: [...passive, ids.find((id) => spells[id].on.cast)!],
      bosses: [pick(random, idsOf(bosses))],
      debuts: [
        { breed: plain!, wave: 1 },
        ...daily.debutWaves.map((wave, index) => ({ breed: strangers[index]!, wave })),
      ],
      pressurePercent: daily.pressurePercent,
      bossPressurePercent: [daily.bossPressurePercent],
    };
  },
};
