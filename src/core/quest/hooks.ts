import type { Effects, Game, Tuning } from "./game.ts";
import { HOOKS, type ForceId, type Hook, type SpellId } from "./ids.ts";
import { percentOf } from "./pace.ts";
import type { Held, HeldSpell, QuestState, QuestTarget } from "./state.ts";

/** A `Held` carries its row's effects, so that a replay looks nothing up at each key. */
interface Hooked extends Held {
  on: Effects;
}

export function hold<Id extends SpellId | ForceId>(id: Id, on: Effects = {}, power = 0): Held<Id> {
  return { id, rank: 1, power, meter: 0, uses: 0, gauge: 0, on } as Held<Id>;
}

/** Lets each holder of the hook act: forces, then spells in the order taken, then relics. True as soon as one answers it. */
export function trigger(game: Game, hook: Hook, target: QuestTarget, digits = ""): boolean {
  const holders = game.state.hooked[hook] as Hooked[];
  if (holders.length === 0) return false;
  const moment = { target, digits };
  for (let i = 0; i < holders.length; i++) if (holders[i]!.on[hook]!(game, holders[i]!, moment)) return true;
  return false;
}

export function byHook(holders: readonly Held[]): QuestState["hooked"] {
  const hooked = {} as Record<Hook, Held[]>;
  for (const hook of HOOKS) hooked[hook] = [];
  for (const held of holders) for (const hook in (held as Hooked).on) hooked[hook as Hook].push(held);
  return hooked as QuestState["hooked"];
}

/** After any change to the forces, the spells, the relics or the seal. */
export function hookUp(state: QuestState): void {
  const { forces, spells, relics, sealed } = state;
  state.hooked = byHook([...forces, ...spells.filter(({ id }) => id !== sealed), ...relics]);
}

export function activeSpell({ hooked }: QuestState): HeldSpell | undefined {
  return hooked.cast[0];
}

export function passiveSpells({ season, state }: Game): HeldSpell[] {
  return state.spells.filter(({ id }) => !season.spells[id].on.cast);
}

export function heldSpell({ spells }: QuestState, id: SpellId): HeldSpell | undefined {
  return spells.find((held) => held.id === id);
}

/** What `id` would take the place of, or build on: itself, or for an active spell whichever is held. */
export function forerunner({ spells }: Tuning, state: QuestState, id: SpellId): HeldSpell | undefined {
  return spells[id].on.cast ? activeSpell(state) : heldSpell(state, id);
}

/** The spells that taking `id` would fuse into it. */
export function fusedBy({ spells }: Tuning, state: QuestState, id: SpellId): HeldSpell[] {
  const { fuses } = spells[id];
  return fuses && !heldSpell(state, id) ? state.spells.filter((held) => fuses.includes(held.id)) : [];
}

/**
 * The rank that a card gives. An active spell takes over the ranks of the one that it replaces. A fusion of two second
 * ranks has the first, and each rank above those adds one.
 */
export function rankOnOffer(tuning: Tuning, state: QuestState, id: SpellId): number {
  const before = forerunner(tuning, state, id);
  if (before) return before.rank + 1;
  const { fuses, power } = tuning.spells[id];
  if (fuses) return fusedBy(tuning, state, id).reduce((rank, part) => rank + part.rank - 2, 1);
  return state.relics.some((relic) => relic.id === "tome") ? Math.min(2, power.length) : 1;
}

/** With the bonus for each of `spells` that is another of its school, and what relics and shrines add. */
export function powerOf(tuning: Tuning, { perks }: QuestState, spells: HeldSpell[], id: SpellId, rank: number): number {
  const { school, power, unit, most = Infinity } = tuning.spells[id];
  const fellows = spells.filter((other) => other.id !== id && tuning.spells[other.id].school === school).length;
  const percent = 100 + (tuning.schoolBonusPercent + perks.school) * fellows + perks.power;
  return Math.min(most, percentOf(power[rank - 1]!, unit === "times" ? 100 : percent));
}

export function empower({ season, state }: Game): void {
  for (const held of state.spells) held.power = powerOf(season, state, state.spells, held.id, held.rank);
  hookUp(state);
}

/** Gives the active spell that it replaced, if any. */
export function learn(game: Game, id: SpellId): SpellId | null {
  const { season, state } = game;
  const { on } = season.spells[id];
  const rank = rankOnOffer(season, state, id);
  const before = forerunner(season, state, id);
  const replaced = before && before.id !== id ? before.id : null;
  for (const part of fusedBy(season, state, id)) state.spells.splice(state.spells.indexOf(part), 1);
  if (before) Object.assign(before, { id, rank, on }, replaced && { meter: 0 });
  else state.spells.push(Object.assign(hold(id, on), { rank }));
  empower(game);
  return replaced;
}

export function renewSpells({ season, state }: Game, period: "stage" | "world"): void {
  for (const held of state.spells) {
    if (season.spells[held.id].renews !== period) continue;
    held.uses = 0;
    held.gauge = 100;
  }
}
