import { openStream, pick, shuffled, type Stream } from "../engine/random.ts";
import { RecordError } from "../engine/record.ts";
import { idsOf } from "../engine/table.ts";
import { stagesOfWorlds, type Course } from "../quest/course.ts";
import type { Road, Season } from "../quest/game.ts";
import type { CurseId, SpellId } from "../quest/ids.ts";
import type { Plan } from "../quest/state.ts";

type Day = Omit<Plan, "isDaily" | "pressurePercent" | "bossPressurePercent">;

/** Frailty would cost nothing, since the only boss ends the run. */
function drawCurse({ curses }: Season, random: Stream): CurseId[] {
  const costly = idsOf(curses).filter((id) => id !== "frailty");
  return [pick(random, costly)];
}

/** Passive spells that work alone, and then an active one. */
function drawSpells({ spells, daily }: Season, random: Stream, taken?: SpellId): SpellId[] {
  const ids = shuffled(random, idsOf(spells)).filter((id) => id !== taken && !spells[id].needs && !spells[id].fuses);
  const passive = ids.filter((id) => !spells[id].on.cast).slice(0, daily.passiveSpells);
  return [...passive, ids.find((id) => spells[id].on.cast)!];
}

/** In a season with one road, any enemy can come to any world. */
function dayOfOneRoad(season: Season, random: Stream): Day {
  const spells = drawSpells(season, random);
  const [plain, ...others] = idsOf(season.breeds);
  const strangers = shuffled(random, others);
  return {
    curses: drawCurse(season, random),
    wizard: null,
    level: 0,
    spells,
    worlds: [pick(random, season.director.outline(season).worlds)],
    debuts: [
      { breed: plain!, wave: 1 },
      ...season.daily.debutWaves.map((wave, index) => ({ breed: strangers[index]!, wave })),
    ],
  };
}

/** Everything is open, whatever the player has unlocked. Monsters of other worlds come as guests. */
function dayOnRoad(season: Season, { wizards, worlds, levels }: Road, random: Stream): Day {
  const wizard = pick(random, idsOf(wizards));
  const { spell } = wizards[wizard];
  const [world, ...others] = shuffled(random, idsOf(worlds));
  const hosts = others.filter((id) => worlds[id].breeds.length > 0);
  const guests = season.daily.debutWaves.map((wave, index) => ({
    breed: pick(random, worlds[hosts[index]!].breeds),
    wave,
  }));
  return {
    curses: drawCurse(season, random),
    wizard,
    level: levels.length,
    spells: [spell, ...drawSpells(season, random, spell)],
    worlds: [world!],
    debuts: [...season.director.outline(season).debuts, ...guests],
  };
}

/** One world. The day's seed gives it, with the wizard, the curse, the starting spells and the enemies. */
export const course: Course = {
  stagesOf: () => stagesOfWorlds(1),

  plan(season, seed, { curse, wizard, level }) {
    if (curse > 0) throw new RecordError("bad_record", "A daily quest has the day's curse, and takes no other.");
    if (wizard > 0 || level > 0)
      throw new RecordError("bad_record", "A daily quest has the day's wizard, and takes no other.");
    const { road, daily } = season;
    const random = openStream(seed, "day");
    return {
      ...(road ? dayOnRoad(season, road, random) : dayOfOneRoad(season, random)),
      isDaily: true,
      pressurePercent: daily.pressurePercent,
      bossPressurePercent: [daily.bossPressurePercent],
    };
  },
};
