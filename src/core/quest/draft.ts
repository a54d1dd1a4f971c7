import { openStream } from "../engine/random.ts";
import { idsOf } from "../engine/table.ts";
import { digitAt } from "../t9/keypad.ts";
import type { Key } from "../t9/keys.ts";
import { isNextKey } from "../t9/targets.ts";
import { isBounce } from "../t9/typing.ts";
import { weighted } from "./dealing.ts";
import type { Game } from "./game.ts";
import { activeSpell, learn, rankOnOffer } from "./hooks.ts";
import type { SpellId } from "./ids.ts";
import type { QuestState, QuestTarget } from "./state.ts";
import { newTarget } from "./targets.ts";

/** The first draft holds only passive spells and the second only active ones, so that each is learnt alone. */
const DRAFT_OF_ACTIVES = 1;

function isOnOffer({ season, state }: Game, id: SpellId): boolean {
  const { on, needs, power } = season.spells[id];
  if (rankOnOffer(season, state, id) > power.length) return false;
  if (needs && !state.spells.some((held) => needs.includes(held.id))) return false;
  return activeSpell(state) !== undefined || (on.cast !== undefined) === state.drafts >= DRAFT_OF_ACTIVES;
}

/** Spells and schools in hand come up more often, so that a run takes on a character. */
function weightOf({ season, state }: Game, id: SpellId): number {
  const { school, on } = season.spells[id];
  if (state.spells.some((held) => held.id === id)) return 7;
  if (on.cast) return 1;
  return state.spells.some((held) => season.spells[held.id].school === school) ? 5 : 3;
}

/** False if there is nothing left to offer. */
export function beginDraft(game: Game): boolean {
  const { season, state, listener } = game;
  const { spellNames } = season.lexicon;
  const firstDigit = (id: SpellId): number => digitAt(state.language, spellNames[id]);
  const random = openStream(state.seed, "cards", state.drafts);
  let pool = idsOf(season.spells).filter((id) => isOnOffer(game, id));
  while (pool.length > 0 && state.targets.length < state.hardship.cards) {
    const id = weighted(
      random,
      pool,
      pool.map((each) => weightOf(game, each)),
    );
    const digit = firstDigit(id);
    pool = pool.filter((other) => firstDigit(other) !== digit);
    const card = newTarget(state, "card", spellNames[id], season.fieldWidth >> 1, 0);
    card.spell = id;
    state.targets.push(card);
  }
  state.isDrafting = state.targets.length > 0;
  if (state.isDrafting) listener?.({ type: "draft", cards: state.targets.slice() }, state);
  return state.isDrafting;
}

function endDraft(state: QuestState): void {
  state.targets.length = 0;
  state.lock = null;
  state.isDrafting = false;
  state.drafts++;
}

export function passCards({ state, listener }: Game): void {
  endDraft(state);
  listener?.({ type: "pass" }, state);
}

export function takeCard(game: Game, card: QuestTarget): void {
  const { season, state, listener } = game;
  const spell = card.spell!;
  const rank = rankOnOffer(season, state, spell);
  const replaced = learn(game, spell);
  endDraft(state);
  listener?.({ type: "pick", card, spell, rank, replaced }, state);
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
