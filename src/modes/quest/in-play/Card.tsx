import type { ComponentChildren, JSX } from "preact";
import { syllableAt } from "../../../core/languages/syllables.ts";
import { cardOf } from "../../../core/quest/cards.ts";
import type { Season } from "../../../core/quest/game.ts";
import { heldSpell } from "../../../core/quest/hooks.ts";
import { schoolOf, type SpellId } from "../../../core/quest/ids.ts";
import type { Offer, QuestState, QuestTarget } from "../../../core/quest/state.ts";
import { t } from "../../../platform/messages.ts";
import { Rank } from "../Build.tsx";
import { BossPicture, Icon, WorldPicture } from "../Pictures.tsx";
import { bossName, hazardText, worldName } from "../texts/foes.ts";
import { changesText, relicEffect } from "../texts/road.tsx";
import { amountText, spellEffect } from "../texts/spells.tsx";

interface Table {
  season: Season;
  state: QuestState;
  typesLetters: boolean;
}

/** All that a card shows but its name. */
interface Face {
  /** Its classes. */
  kind: string;
  picture: ComponentChildren;
  /** In its corner. */
  corner?: ComponentChildren;
  text: ComponentChildren;
  notes?: (string | false | null | undefined)[];
}

/** The held spell that `id` can fuse with, if that fusion is open and still to be made. */
function partnerOf({ season, state }: Table, id: SpellId): SpellId | undefined {
  const isShut = (fusion: SpellId): boolean =>
    !!season.road?.levels.slice(state.plan.level).some(({ spells }) => spells.includes(fusion));
  return Object.values(season.spells)
    .filter((fusion) => fusion.fuses?.includes(id) && !isShut(fusion.id) && !heldSpell(state, fusion.id))
    .map(({ fuses }) => fuses!.find((part) => part !== id)!)
    .find((part) => heldSpell(state, part));
}

function spellFace(table: Table, id: SpellId): Face {
  const { season, state, typesLetters } = table;
  const names = season.lexicon.spellNames;
  const { rank, maxRank, unit, value, before, next, isRare, fuses, replaces } = cardOf(season, state, id);
  const isHeld = heldSpell(state, id) !== undefined;
  const isFusion = !isHeld && fuses.length > 0;
  const partner = partnerOf(table, id);
  return {
    kind: `${schoolOf(id)} ${isFusion ? "fusion" : isRare ? "rare" : ""}`,
    picture: <Icon id={id} scale={2} />,
    corner: <Rank rank={rank} of={maxRank} />,
    text: spellEffect(season, id, value, typesLetters),
    notes: [
      isFusion
        ? t("Fuses {first} + {second}", { first: names[fuses[0]!], second: names[fuses[1]!] })
        : isRare && t("Rare"),
      replaces && t("Replaces {spell}", { spell: names[replaces] }),
      season.spells[id].on.cast && !isHeld && !replaces && t("Clean words charge it"),
      unit && isHeld && before !== null && t("Was {amount}", { amount: amountText(before, unit) }),
      unit && next !== null && t("Next rank {amount}", { amount: amountText(next, unit) }),
      partner && t("Can fuse with {spell}", { spell: names[partner] }),
    ],
  };
}

function faceOf(table: Table, offer: Offer): Face {
  const { season, state } = table;
  if (offer.kind === "spell") return spellFace(table, offer.id);
  const { kind } = offer;
  const { shrines, worlds } = season.road!;
  if (offer.kind === "world") {
    const { boss } = worlds[offer.id];
    const picture = (
      <span class="vista">
        <WorldPicture id={offer.id} width={216} height={44} />
        <BossPicture id={boss} />
      </span>
    );
    return { kind, picture, text: hazardText(season, offer.id), notes: [worldName(offer.id), bossName(boss)] };
  }
  const picture = <Icon id={offer.kind === "rest" ? offer.kind : offer.id} scale={2} />;
  if (offer.kind === "elite") {
    const notes = [t("Win it: lose no life in a hard wave")];
    return { kind, picture, corner: t("Relic"), text: relicEffect(season, offer.id), notes };
  }
  if (offer.kind === "shrine")
    return { kind, picture, corner: t("Shrine"), text: changesText(shrines[offer.id].changes) };
  const isHurt = state.lives < season.maxLives + state.perks.maxLives;
  return { kind, picture, text: changesText(isHurt ? { lives: 1 } : { ranks: 1 }) };
}

interface Props extends Table {
  card: QuestTarget;
  /** Absent in a replay. */
  onPick?(): void;
}

/** A spell, a way at a fork or a world, with what is typed of its name and the digits that it takes. */
export function Card({ card: { offer, text: name, code, typed }, onPick, ...table }: Props): JSX.Element {
  const { kind, picture, corner, text, notes = [] } = faceOf(table, offer!);
  const { start } = syllableAt(name, typed);
  const note = notes.filter(Boolean).join(" · ");
  return (
    <button type="button" class={`card ${kind}`} disabled={!onPick} onClick={onPick}>
      {picture}
      {corner && <span class="corner">{corner} </span>}
      <b translate={false}>
        <u>{name.slice(0, start)}</u>
        {name.slice(start)}
      </b>{" "}
      {!table.typesLetters && (
        <span class="digits" translate={false} aria-hidden="true">
          <u>{code.slice(0, typed)}</u>
          {code.slice(typed)}
        </span>
      )}
      <small>{text} </small>
      {note && <small class="note">{note}</small>}
    </button>
  );
}
