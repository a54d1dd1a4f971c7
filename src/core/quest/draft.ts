import { openStream, type Stream } from "../engine/random.ts";
import { idsOf } from "../engine/table.ts";
import { digitAt } from "../t9/keypad.ts";
import type { Key } from "../t9/keys.ts";
import { isNextKey } from "../t9/targets.ts";
import { isBounce } from "../t9/typing.ts";
import { weighted } from "./dealing.ts";
import type { Game } from "./game.ts";
import { activeSpell, fusedBy, learn, rankOnOffer } from "./hooks.ts";
import type { SpellId } from "./ids.ts";
import type { Offer, QuestState, QuestTarget } from "./state.ts";
import { newTarget } from "./targets.ts";

/** The first draft holds only passive spells and the second only active ones, so that each is learnt alone. */
const DRAFT_OF_ACTIVES = 1;

export function canBeLearnt({ season, state }: Game, id: SpellId): boolean {
  const { on, needs, power } = season.spells[id];
  if (rankOnOffer(season, state, id) > power.length) return false;
  if (needs && !state.spells.some((held) => needs.includes(held.id))) return false;
  return activeSpell(state) !== undefined || (on.cast !== undefined) === state.drafts >= DRAFT_OF_ACTIVES;
}

/** Spells and schools in hand come up more often, so that a run takes on a character. */
export function usualWeight({ season, state }: Game, id: SpellId): number {
  const { school, on } = season.spells[id];
  if (state.spells.some((held) => held.id === id)) return 7;
  if (on.cast) return 1;
  return state.spells.some((held) => season.spells[held.id].school === school) ? 5 : 3;
}

export function cardStream({ seed, drafts }: QuestState): Stream {
  return openStream(seed, "cards", drafts);
}

/** Adds cards from `offers` until `count` lie on the field, each on a first key of its own. A weight of 0 leaves one out. */
export function layCards<Each extends Offer>(
  { season, state }: Game,
  random: Stream,
  offers: readonly Each[],
  count: number,
  weightOf: (offer: Each) => number = () => 1,
): void {
  const { spellNames, cardNames } = season.lexicon;
  const nameOf = (offer: Offer): string => (offer.kind === "spell" ? spellNames[offer.id] : cardNames[offer.id]);
  let pool = offers.map((offer) => ({ offer, weight: weightOf(offer), digit: digitAt(state.language, nameOf(offer)) }));
  while (state.targets.length < count) {
    pool = pool.filter(
      ({ weight, digit }) => weight > 0 && !state.targets.some(({ code }) => Number(code[0]) === digit),
    );
    if (pool.length === 0) return;
    const weights = pool.map(({ weight }) => weight);
    const offer: Offer = weighted(random, pool, weights).offer;
    const card = newTarget(state, "card", nameOf(offer), season.fieldWidth >> 1, 0);
    card.offer = offer;
    card.spell = offer.kind === "spell" ? offer.id : null;
    state.targets.push(card);
  }
}

export function laySpells(game: Game, weightOf: (id: SpellId) => number): void {
  const { season, state } = game;
  const offers = idsOf(season.spells).map((id) => ({ kind: "spell" as const, id }));
  layCards(game, cardStream(state), offers, state.hardship.cards, ({ id }) => weightOf(id));
}

/** Opens the next of the choices that are due. False if none has anything to offer. */
export function beginChoice(game: Game): boolean {
  const { season, state, listener } = game;
  while (state.choicesDue.length > 0) {
    const choice = state.choicesDue.shift()!;
    season.director.layCards(game, choice);
    if (state.targets.length === 0) continue;
    state.isDrafting = true;
    state.choice = choice === "rares" ? "spells" : choice;
    listener?.({ type: "draft", cards: state.targets.slice() }, state);
    return true;
  }
  return false;
}

function endChoice(state: QuestState): void {
  state.targets.length = 0;
  state.lock = null;
  state.isDrafting = false;
  state.choice = null;
  state.drafts++;
}

export function passCards({ state, listener }: Game): void {
  endChoice(state);
  listener?.({ type: "pass" }, state);
}

export function takeCard(game: Game, card: QuestTarget): void {
  const { season, state, listener } = game;
  const offer = card.offer!;
  endChoice(state);
  if (offer.kind !== "spell") {
    season.director.choose!(game, offer);
    return listener?.({ type: "choose", card, offer }, state);
  }
  const spell = offer.id;
  const rank = rankOnOffer(season, state, spell);
  const fused = fusedBy(season, state, spell).map(({ id }) => id);
  const replaced = learn(game, spell);
  listener?.({ type: "pick", card, spell, rank, replaced, fused }, state);
}

/** Gives the card whose name the key completes. A wrong key costs nothing, but another card's first key turns to that card. */
export function typeOnCards({ season, state, listener }: Game, key: Key): QuestTarget | null {
  const { lock } = state;
  const fits = (card: QuestTarget): boolean => isNextKey(state, card, key);
  const card =
    lock && fits(lock)
      ? lock
      : isBounce(state, key, season.bounceTicks)
        ? null
        : (state.targets.find((each) => each.typed === 0 && fits(each)) ?? null);
  state.keys++;
  if (card) {
    if (lock && lock !== card) lock.typed = 0;
    card.typed++;
    state.lock = card;
    state.lastKey = key;
    state.lastKeyTick = state.tick;
  }
  listener?.({ type: "cardKey", key, card }, state);
  return card && card.typed === card.letters.length ? card : null;
}
