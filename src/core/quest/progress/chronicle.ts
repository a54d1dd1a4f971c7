import type { RunRecord } from "../../engine/record.ts";
import { replay } from "../../engine/replay.ts";
import type { Outcome, Ruleset } from "../../engine/ruleset.ts";
import type { Stage } from "../../t9/stage.ts";
import type { BossId, Breed, CurseId, RelicId, ShrineId, SpellId, WizardId, WorldId } from "../ids.ts";
import type { QuestEvent, QuestState } from "../state.ts";

/** A stage that was begun. Paces are hundredths of a key a second. */
export interface Chapter {
  stage: Stage;
  /** What it was built from. */
  pace: number;
  /** What the player showed in it. Null for a boss, and for a wave that was not finished. */
  measured: number | null;
  livesLost: number;
  slips: number;
  isCleared: boolean;
}

/** What a run's result tells beyond the T9 statistics. */
export interface Chronicle {
  outcome: Outcome | null;
  isDaily: boolean;
  curses: readonly CurseId[];
  /** Null in season 1. */
  wizard: WizardId | null;
  level: number;
  /** The worlds that were entered. */
  route: WorldId[];
  /** Held at the end, and traded at. */
  relics: RelicId[];
  shrines: ShrineId[];
  /** The relics and shrines that were on a fork's cards. */
  passed: (RelicId | ShrineId)[];
  /** Held at the end, in the order taken, with how often each acted. */
  spells: { id: SpellId; rank: number; acts: number }[];
  /** Each that was ever held, and each that was ever on a card. */
  taken: SpellId[];
  offered: SpellId[];
  /** In the order met. */
  breeds: Breed[];
  bosses: { id: BossId; isBeaten: boolean }[];
  chapters: Chapter[];
  lives: number;
  twinsTyped: number;
  flyersCaught: number;
}

function note<T>(list: T[], item: T | null): void {
  if (item && !list.includes(item)) list.push(item);
}

/** Of a run that is finished or not. Throws a `RecordError` if the record does not replay. */
export function chronicleOf(rules: Ruleset<QuestState, QuestEvent>, record: RunRecord): Chronicle {
  const chapters: Chapter[] = [];
  const bosses: Chronicle["bosses"] = [];
  const breeds: Breed[] = [];
  const picked: SpellId[] = [];
  const offered: SpellId[] = [];
  const passed: Chronicle["passed"] = [];
  const acts: Partial<Record<SpellId, number>> = {};
  const bonuses = { twins: 0, flyer: 0, boss: 0 };
  const end = replay(rules, record, (event, { stage, pace, fight }) => {
    const chapter = chapters[chapters.length - 1]!;
    switch (event.type) {
      case "banner":
        if (fight) bosses.push({ id: fight.id, isBeaten: false });
        return chapters.push({ stage, pace, measured: null, livesLost: 0, slips: 0, isCleared: false });
      case "stageEnd":
        if (fight) bosses[bosses.length - 1]!.isBeaten = true;
        return (chapter.isCleared = true);
      case "pace":
        return (chapter.measured = event.measured);
      case "land":
        return (chapter.livesLost += Number(event.costsLife));
      case "key":
        return (chapter.slips += Number(event.isSlip && event.result === "mistake"));
      case "spawn":
        return note(breeds, event.target.breed);
      case "draft":
        return event.cards.forEach(({ offer }) => {
          if (offer?.kind === "spell") note(offered, offer.id);
          if (offer?.kind === "elite" || offer?.kind === "shrine") note(passed, offer.id);
        });
      case "pick":
        return note(picked, event.spell);
      case "spell":
        return (acts[event.spell] = (acts[event.spell] ?? 0) + 1);
      case "bonus":
        return bonuses[event.reason]++;
    }
  });
  const { outcome, plan, spells, lives } = end;
  return {
    outcome,
    isDaily: plan.isDaily,
    curses: plan.curses,
    wizard: plan.wizard,
    level: plan.level,
    route: end.route.slice(0, end.stage.world),
    relics: end.relics.map(({ id }) => id),
    shrines: end.shrines,
    passed,
    spells: spells.map(({ id, rank }) => ({ id, rank, acts: acts[id] ?? 0 })),
    taken: [...plan.spells, ...picked.filter((id) => !plan.spells.includes(id))],
    offered,
    breeds,
    bosses,
    chapters,
    lives,
    twinsTyped: bonuses.twins,
    flyersCaught: bonuses.flyer,
  };
}
