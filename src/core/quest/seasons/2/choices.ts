import { pick, type Stream } from "../../../engine/random.ts";
import { idsOf } from "../../../engine/table.ts";
import { canBeLearnt, cardStream, layCards, laySpells, usualWeight } from "../../draft.ts";
import type { Changes, Game } from "../../game.ts";
import { empower, heldSpell, hold, passiveSpells } from "../../hooks.ts";
import type { RelicId, ShrineId, SpellId, Stat } from "../../ids.ts";
import { gainLife } from "../../scoring.ts";
import type { Choice, HeldSpell, Offer } from "../../state.ts";

// What is offered between stages, and what comes of taking it.

const SIGNPOST_CARDS = 2;
const FUSING_RANK = 2;
/** Beside `usualWeight`'s 1 to 7. */
const WEIGHTS = { fusion: 30, rare: 1, rareAfterBoss: 8 };
/** The stats that are the same numbers as curses change. */
const HARDSHIPS = {
  fall: "fallSpeedPercent",
  charge: "chargePercent",
  drops: "dropPercent",
  bossFall: "bossSpeedPercent",
  bossLives: "livesFromBoss",
} as const;

function isOpen({ season, state }: Game, id: SpellId | RelicId): boolean {
  const isIn = (ids: readonly string[]): boolean => ids.includes(id);
  return !season.road!.levels.slice(state.plan.level).some(({ spells, relics }) => isIn(spells) || isIn(relics));
}

function weightOfSpell(game: Game, id: SpellId): number {
  const { season, state } = game;
  const { on, fuses, isRare } = season.spells[id];
  if (!canBeLearnt(game, id)) return 0;
  // Or a wider choice of spells would make a second rank harder to come by.
  if (heldSpell(state, id)) return usualWeight(game, id) + state.plan.level;
  if (fuses) return fuses.every((part) => (heldSpell(state, part)?.rank ?? 0) >= FUSING_RANK) ? WEIGHTS.fusion : 0;
  if (!isOpen(game, id) || (!on.cast && passiveSpells(game).length >= state.perks.slots)) return 0;
  return isRare ? WEIGHTS[state.fight ? "rareAfterBoss" : "rare"] : usualWeight(game, id);
}

const weightOfRare = (game: Game, id: SpellId): number => (game.season.spells[id].isRare ? weightOfSpell(game, id) : 0);

function growing({ season, state }: Game): HeldSpell[] {
  return state.spells.filter(({ id, rank }) => rank < season.spells[id].power.length);
}

/** Open, not held, and of some use. */
function relicsLeft(game: Game): RelicId[] {
  const { season, state } = game;
  const isUseless = (id: RelicId): boolean =>
    (id === "feather" && state.multiplierFloor > season.baseMultiplier) ||
    (id === "tome" && passiveSpells(game).length >= state.perks.slots) ||
    (id === "flask" && (state.plan.isDaily || state.stage.world === season.longestWords.length));
  return idsOf(season.road!.relics).filter(
    (id) => isOpen(game, id) && !isUseless(id) && !state.relics.some((held) => held.id === id),
  );
}

/** Whether it can give all that it promises, and leaves a life. */
function canTrade(game: Game, id: ShrineId): boolean {
  const { season, state } = game;
  const { lives = 0, ranks = 0, picks = 0, rares = 0, relics = 0 } = season.road!.shrines[id].changes;
  const ranksLeft = growing(game).reduce((sum, held) => sum + season.spells[held.id].power.length - held.rank, 0);
  const livesAfter = state.lives + lives;
  return (
    !state.shrines.includes(id) &&
    livesAfter > 0 &&
    livesAfter <= season.maxLives + state.perks.maxLives &&
    ranks + picks <= ranksLeft &&
    // The elite beside it guards one more.
    (relics === 0 || relicsLeft(game).length > relics) &&
    (rares === 0 || idsOf(season.spells).some((spell) => weightOfRare(game, spell) > 0))
  );
}

export function layChoice(game: Game, choice: Choice): void {
  const { season, state } = game;
  const { worlds, shrines } = season.road!;
  if (choice === "spells" || choice === "rares")
    return laySpells(game, (id) => (choice === "rares" ? weightOfRare : weightOfSpell)(game, id));
  const random = cardStream(state);
  if (choice === "signpost") {
    const ahead = idsOf(worlds)
      .slice(1, -1)
      .filter((id) => !state.route.includes(id));
    return layCards(
      game,
      random,
      ahead.map((id) => ({ kind: "world" as const, id })),
      SIGNPOST_CARDS,
    );
  }
  // A rest has the first choice of keys, and is shown last. With only one name it would shut out all that begins on that key.
  layCards(game, random, [{ kind: "rest", id: pick(random, ["rest", "camp"] as const) }], 1);
  layCards(
    game,
    random,
    idsOf(shrines)
      .filter((id) => canTrade(game, id))
      .map((id) => ({ kind: "shrine" as const, id })),
    2,
  );
  layCards(
    game,
    random,
    relicsLeft(game).map((id) => ({ kind: "elite" as const, id })),
    state.targets.length + 1,
  );
  state.targets.reverse();
}

function raiseRank(game: Game, random: Stream): void {
  const held = growing(game).length > 0 && pick(random, growing(game));
  if (!held) return;
  held.rank++;
  game.listener?.({ type: "rank", spell: held.id, rank: held.rank }, game.state);
}

export function change(game: Game, changes: Changes): void {
  const { season, state } = game;
  const random = cardStream(state);
  for (const [stat, amount] of Object.entries(changes) as [Stat, number][]) {
    state.perks[stat] += amount;
    if (stat in HARDSHIPS) state.hardship[HARDSHIPS[stat as keyof typeof HARDSHIPS]] += amount;
    if (stat === "lives") state.lives += amount;
    for (let count = 0; count < amount; count++) {
      if (stat === "ranks") raiseRank(game, random);
      if (stat === "relics") gainRelic(game, pick(random, relicsLeft(game)));
      if (stat === "picks" || stat === "rares") state.choicesDue.unshift(stat === "picks" ? "spells" : "rares");
    }
  }
  state.lives = Math.min(state.lives, season.maxLives + state.perks.maxLives);
  empower(game);
}

export function gainRelic(game: Game, id: RelicId): void {
  const { season, state, listener } = game;
  const { on, power = 0, changes = {} } = season.road!.relics[id];
  state.relics.push(hold(id, on, power));
  if (id === "feather") state.multiplierFloor = power * season.baseMultiplier;
  state.multiplierTenths = Math.max(state.multiplierTenths, state.multiplierFloor);
  change(game, changes);
  listener?.({ type: "relic", relic: id, isWon: true }, state);
}

export function choose(game: Game, offer: Offer): void {
  const { season, state } = game;
  if (offer.kind === "elite") state.elite = offer.id;
  if (offer.kind === "world") state.route.splice(-1, 0, offer.id);
  if (offer.kind === "rest" && !gainLife(game)) change(game, { ranks: 1 });
  if (offer.kind !== "shrine") return;
  state.shrines.push(offer.id);
  change(game, season.road!.shrines[offer.id].changes);
}
