import type { JSX } from "preact";
import { TICK_MS } from "../../core/engine/record.ts";
import { loadHighlights } from "../../core/highlights.ts";
import { isAwaited, isUnderWay, type Room, type Seat } from "../../protocol/races.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { DASH, duration } from "../../ui/format.ts";
import { Screen } from "../../ui/Screen.tsx";
import { Tiles } from "../../ui/Tiles.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useSettled } from "../../ui/use-settled.ts";
import { offersAfter } from "../offers.ts";
import { typingFigures } from "../typing-figures.tsx";
import { ConnectionStatus } from "./ConnectionStatus.tsx";
import { bestFirst, nearestIn, rankedIn, type Ranked } from "./ranking.ts";
import { timeLeftMs } from "./Strip.tsx";
import type { Visit } from "./visit.ts";
import { numberText, t } from "../../platform/messages.ts";

const MEDALS = 3;

function endingText({ kind, state, isPresent, isInhuman, ticks }: Seat): string | null {
  if (kind !== "player") return null;
  if (isInhuman) return t("Not placed: the keys were too quick or too even for a person.");
  if (state === "racing" && isPresent) return t("Still racing");
  if (state === "racing" || state === "dropped")
    return t("Lost the connection. These are the points at {time}.", { time: duration(ticks * TICK_MS) });
  return state === "out" ? t("Ran out of lives") : state === "left" ? t("Left the race") : null;
}

export function Steps({ ranked }: { ranked: Ranked[] }): JSX.Element {
  return (
    <div class="podium" aria-hidden="true">
      {[ranked[1], ranked[0], ranked[2]].map(
        (each) =>
          each?.place && (
            <div key={each.seat.seat} class={`step-${each.place}`}>
              <bdi class={each.isYou ? "you" : ""}>{each.name}</bdi>
              <b>{each.place}</b>
            </div>
          ),
      )}
    </div>
  );
}

export function Standings({ ranked, room }: { ranked: Ranked[]; room: Room }): JSX.Element {
  return (
    <ol class="rows" data-standings>
      {ranked.map(({ seat, name, points, place, isYou }) => (
        <li
          key={seat.seat}
          class={place && place <= MEDALS ? `row medal rank-${place}` : "row"}
          data-name={name}
          data-points={points}
        >
          <span class="rank">{place ?? DASH}</span>
          <span class="grow">
            <bdi class={isYou ? "you" : ""}>{isYou ? `${name} ${t("(you)")}` : name}</bdi>
            {endingText(seat) && <small>{endingText(seat)}</small>}
            {seat.isLate && <small>{t("This result came late")}</small>}
            {(seat.isInhuman || (room.kind === "even" && !isUnderWay(room))) && (
              <small>{t("Score: {score}", { score: seat.score })}</small>
            )}
            {seat.isReady && seat.isPresent && <small>{t("Wants to race again")}</small>}
          </span>
          <em>{place ? numberText(points) : DASH}</em>
        </li>
      ))}
    </ol>
  );
}

function OwnFigures({ visit }: { visit: Visit }): JSX.Element | null {
  const record = visit.ended.value;
  const { value: own } = useLoaded("own figures", async () => record && loadHighlights(record), { inputs: [record] });
  return record && own ? <Tiles figures={typingFigures(own.wordsPerMinute, own.accuracy)} /> : null;
}

function Offers({ visit }: { visit: Visit }): JSX.Element {
  const { lastEnding } = useApp();
  const ending = lastEnding?.run.record.seed === visit.ended.value?.seed ? lastEnding : undefined;
  return <>{useLoaded("offers", async () => ending && offersAfter(ending), { key: ending?.run.runId }).value}</>;
}

function titleOf(ranked: Ranked[]): string {
  const winners = ranked.filter(({ place }) => place === 1);
  if (!winners.some(({ isYou }) => isYou)) return t("RACE OVER");
  return winners.length > 1 ? t("A TIE FOR FIRST") : t("YOU WIN");
}

function Podium({ visit, room }: { visit: Visit; room: Room }): JSX.Element {
  const { router } = useApp();
  const ranked = bestFirst(rankedIn(visit));
  const place = ranked.find(({ isYou }) => isYou)?.place;
  const again = (): void =>
    room.isPublic
      ? router.replace({ to: "liverace/new", with: "anyone", game: room.game })
      : visit.ask({ type: "again" });
  return (
    <Screen
      title={titleOf(ranked)}
      left={{ label: t("Leave"), key: "0", run: router.back }}
      right={room.isOfClass ? undefined : { label: t("Again"), key: "1", run: again }}
    >
      <ConnectionStatus visit={visit} />
      <Steps ranked={ranked} />
      {room.isOfClass && place && (
        <p class="own-place">{t("Your place: {place} of {racers}", { place, racers: ranked.length })}</p>
      )}
      <Standings ranked={nearestIn(ranked)} room={room} />
      <OwnFigures visit={visit} />
      {room.kind === "even" && (
        <p class="dim">{t("Points are the score, measured against each player's usual pace.")}</p>
      )}
      {room.isOfClass ? (
        <p role="status">{t("Stay here for the next race.")}</p>
      ) : (
        <>
          <Button kind="primary" onClick={again}>
            {t("Again")}
          </Button>
          <Offers visit={visit} />
        </>
      )}
    </Screen>
  );
}

/** For a player whose own run has ended, until the round has. */
function Finishing({ visit }: { visit: Visit }): JSX.Element {
  const { router } = useApp();
  const room = visit.room.value;
  const leftMs = timeLeftMs(visit);
  // Places against rivals who were last heard of minutes ago would be untrue.
  const hasPlaces = room && isUnderWay(room) && visit.isUpToDate.value;
  const isUnsent = !visit.isUpToDate.value && (!visit.own || isAwaited(visit.own));
  return (
    <Screen title={t("Your race is done")} left={{ label: t("Leave"), key: "0", run: router.back }}>
      <ConnectionStatus visit={visit} />
      <p>
        {isUnsent
          ? t("Stay here: your race is sent and placed when the connection is back.")
          : leftMs >= 1000
            ? t("The others have {time} left.", { time: duration(leftMs) })
            : t("Waiting for the last results.")}
      </p>
      {hasPlaces && <Standings ranked={nearestIn(bestFirst(rankedIn(visit)))} room={room} />}
      <OwnFigures visit={visit} />
    </Screen>
  );
}

export function Results({ visit }: { visit: Visit }): JSX.Element {
  useSettled(true);
  const room = visit.room.value;
  // The podium would show this player another score than the one that is on its way.
  const isSending = visit.own?.state === "dropped" && visit.ended.value !== null;
  return room && !isUnderWay(room) && !isSending ? <Podium visit={visit} room={room} /> : <Finishing visit={visit} />;
}
