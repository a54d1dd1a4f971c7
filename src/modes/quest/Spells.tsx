import type { JSX } from "preact";
import type { SpellId } from "../../core/quest/ids.ts";
import { Picture } from "../../ui/Picture.tsx";
import { spellIcon } from "./art/spell-icons.ts";
import { t } from "../../platform/messages.ts";

export function SpellIcon({ spell, scale = 2 }: { spell: SpellId; scale?: number }): JSX.Element {
  return <Picture paint={() => spellIcon(spell)} of={spell} scale={scale} />;
}

export function Rank({ rank }: { rank: number }): JSX.Element {
  return (
    <em role="img" aria-label={t("rank {stars}", { stars: rank })}>
      {"★".repeat(rank)}
    </em>
  );
}

interface Props {
  spells: readonly { id: SpellId; rank: number }[];
  names: Record<SpellId, string>;
}

/** The spells that a run holds. */
export function HeldSpells({ spells, names }: Props): JSX.Element | null {
  if (spells.length === 0) return null;
  return (
    <ul class="held" aria-label={t("Spells")}>
      {spells.map(({ id, rank }) => (
        <li key={id}>
          <SpellIcon spell={id} scale={1} /> <span translate={false}>{names[id]}</span> <Rank rank={rank} />
        </li>
      ))}
    </ul>
  );
}
