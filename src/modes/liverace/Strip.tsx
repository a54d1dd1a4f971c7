import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { TICK_MS } from "../../core/engine/record.ts";
import { gameOf } from "../../core/liverace/games.ts";
import type { Seat } from "../../protocol/races.ts";
import { useShell } from "../../ui/context.ts";
import { duration } from "../../ui/format.ts";
import { Key } from "../../ui/Key.tsx";
import { placeholderNumber } from "../../ui/name-text.ts";
import { useKeys } from "../../ui/use-keys.ts";
import { ASKING_MS } from "./race-clock.ts";
import type { RaceField } from "./race-field.tsx";
import { nameOf, nearestIn, rankedIn } from "./ranking.ts";
import type { Visit } from "./visit.ts";
import { numberText, t } from "../../platform/messages.ts";

const LAST_SECONDS = 10;
const LANES_IN_A_ROW = 3;

export function timeLeftMs({ seconds, game }: Visit): number {
  return Math.max(0, gameOf({ game }).ticks * TICK_MS - seconds.value * 1000);
}

/** A narrow lane would cut every placeholder down to "Player". */
function shortName(seat: Seat): string {
  const number = seat.kind === "player" && placeholderNumber(seat.name!);
  return number ? `#${number}` : nameOf(seat);
}

function Leaving({ field }: { field: RaceField }): JSX.Element | null {
  const { router } = useShell();
  const lastBackMs = useRef(-Infinity);
  useKeys(({ name }) => {
    const isBack = name === "escape" || (name === "back" && field.hasBackKey);
    if (isBack ? performance.now() - lastBackMs.current < ASKING_MS : name === "#" && field.clock.isAskedToPause.peek())
      router.back();
    if (isBack) lastBackMs.current = performance.now();
    return true;
  });
  if (!field.clock.isAskedToPause.value) return null;
  return (
    <p class="over" role="status">
      {t("A race cannot be paused.")}{" "}
      <button type="button" onClick={router.back}>
        <Key name="#" />
        {t("Leave")}
      </button>
    </p>
  );
}

/** The time left, the player's place, and a lane for each rival, filled by their share of the lead. */
export function Strip({ visit, field }: { visit: Visit; field: RaceField }): JSX.Element {
  const ranked = rankedIn(visit);
  const own = ranked.find(({ isYou }) => isYou);
  const rivals = nearestIn(ranked).filter(({ isYou }) => !isYou);
  const most = Math.max(1, ...ranked.map(({ points }) => points));
  const share = (points = 0): string => `${Math.round((100 * points) / most)}%`;
  const leftMs = timeLeftMs(visit);
  const isUpToDate = visit.isUpToDate.value;
  const refusal = visit.refusal.value;
  const trouble = refusal?.isFinal ? t("Out of the room") : t("Offline. Keep typing!");

  // The field is fitted to the dock again only when the window changes.
  const rows = useRef(1);
  const needed = rivals.length > LANES_IN_A_ROW ? 2 : 1;
  if (needed > rows.current) setTimeout(() => dispatchEvent(new Event("resize")));
  rows.current = Math.max(rows.current, needed);

  return (
    <div class={`strip rows-${rows.current}`}>
      <p class={`lane own ${leftMs < (LAST_SECONDS + 1) * 1000 ? "closing" : ""}`}>
        {duration(leftMs)}{" "}
        {own?.place && isUpToDate && <em data-place={own.place}>{`${own.place}/${ranked.length}`}</em>}
        {isUpToDate && <i style={{ width: share(own?.points) }} />}
      </p>
      {!isUpToDate && visit.connection.value !== "opening" ? (
        <p class="trouble" role="status">
          {trouble}
        </p>
      ) : (
        rivals.map(({ seat, name, points }) => {
          const isGone = seat.kind === "player" && (!seat.isPresent || seat.state !== "racing");
          const kind = `${points > (own?.points ?? 0) ? "ahead" : ""} ${isGone ? "gone" : ""}`;
          return (
            <p key={seat.seat} class={`lane ${kind}`} data-rival={name} data-points={points}>
              <bdi>{shortName(seat)}</bdi> <span>{numberText(points)}</span>
              <i style={{ width: share(points) }} />
            </p>
          );
        })
      )}
      <Leaving field={field} />
    </div>
  );
}
