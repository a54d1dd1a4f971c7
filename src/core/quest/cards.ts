import { TICK_MS } from "../engine/record.ts";
import type { Spell, Tuning, Unit } from "./game.ts";
import { forerunner, fusedBy, heldSpell, powerOf, rankOnOffer } from "./hooks.ts";
import type { RelicId, SpellId } from "./ids.ts";
import type { QuestState } from "./state.ts";

// The numbers that cards and the spellbook show. They are read from the tables that the rules play by.

export interface SpellCard {
  /** The rank that taking it gives. */
  rank: number;
  maxRank: number;
  unit: Unit;
  /** With all that the spells, relics and shrines in hand add. */
  value: number;
  /** The number now, if it is held, and at the rank after this card's, if there is one. */
  before: number | null;
  next: number | null;
  isRare: boolean;
  /** The spells that it would be made of, and the active spell that it would put out. */
  fuses: SpellId[];
  replaces: SpellId | null;
}

function inUnit(amount: number, unit: Unit | undefined): number {
  const seconds = (amount * TICK_MS) / 1000;
  return unit !== "seconds" ? Math.round(amount) : seconds < 10 ? Math.round(seconds * 10) / 10 : Math.round(seconds);
}

/** The number of a spell at some power, such as a held one's. */
export function numberAt({ per, unit }: Spell, power: number): number {
  return inUnit(per ? per / power : power, unit);
}

/** Before any bonus. */
export function spellNumber({ spells }: Tuning, id: SpellId, rank: number): number {
  return numberAt(spells[id], spells[id].power[rank - 1]!);
}

/** 0 for a relic that has only `changes`, or no number. */
export function relicNumber({ road }: Tuning, id: RelicId): number {
  const { power = 0, unit } = road!.relics[id];
  return inUnit(power, unit);
}

export function cardOf(season: Tuning, state: QuestState, id: SpellId): SpellCard {
  const spell = season.spells[id];
  const maxRank = spell.power.length;
  const rank = Math.min(maxRank, rankOnOffer(season, state, id));
  const [held, displaced, fused] = [heldSpell(state, id), forerunner(season, state, id), fusedBy(season, state, id)];
  const kept = state.spells.filter((each) => each !== displaced && !fused.includes(each));
  const valueAt = (each: number): number => numberAt(spell, powerOf(season, state, kept, id, each));
  return {
    rank,
    maxRank,
    unit: spell.unit ?? "percent",
    value: valueAt(rank),
    before: held ? numberAt(spell, held.power) : null,
    next: rank < maxRank ? valueAt(rank + 1) : null,
    isRare: spell.isRare ?? false,
    fuses: fused.map((part) => part.id),
    replaces: displaced && displaced !== held ? displaced.id : null,
  };
}
