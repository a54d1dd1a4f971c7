import type { JSX } from "preact";
import type { Round } from "../../core/hunt/round.ts";
import { endsMission, MISSION_ROUNDS } from "../../core/hunt/progress.ts";
import { Icon } from "./pictures.tsx";
import { t } from "../../platform/messages.ts";

export const hitsIn = (rounds: readonly Round[]): number => rounds.filter(({ result }) => result === "hit").length;

/** A place for each round of a mission: a star for a hit, and nothing worse than a dot for a miss. */
export function Stars({ rounds, isCheering }: { rounds: readonly Round[]; isCheering?: boolean }): JSX.Element {
  return (
    <span
      class="hunt-stars"
      role="img"
      aria-label={t("{found} of {count} words right", { found: hitsIn(rounds), count: rounds.length })}
    >
      {Array.from({ length: rounds.some(endsMission) ? rounds.length : MISSION_ROUNDS }, (_, place) => {
        const result = rounds[place]?.result;
        return (
          <span key={place} class={!result ? "ahead" : isCheering && place === rounds.length - 1 ? "landing" : ""}>
            <Icon name={result && result !== "hit" ? "dot" : "star"} />
          </span>
        );
      })}
    </span>
  );
}
