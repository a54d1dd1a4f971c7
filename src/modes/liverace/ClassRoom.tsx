import type { JSX } from "preact";
import { gameOf } from "../../core/liverace/games.ts";
import { numberText, t } from "../../platform/messages.ts";
import { isUnderWay, startersOf, type Room } from "../../protocol/races.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { duration } from "../../ui/format.ts";
import { Screen } from "../../ui/Screen.tsx";
import { ConnectionStatus } from "./ConnectionStatus.tsx";
import { KindChoice } from "./Kind.tsx";
import { bestFirst, nameOf, rankedIn } from "./ranking.ts";
import { Standings, Steps } from "./Results.tsx";
import { timeLeftMs } from "./Strip.tsx";
import type { Visit } from "./visit.ts";

interface Props {
  visit: Visit;
  room: Room;
}

const wordsName = (room: Room): string => room.list?.name ?? t(gameOf(room).ranked.title);

function Present({ visit, room }: Props): JSX.Element {
  const pupils = startersOf(room);
  return (
    <>
      <h2>{t("{count} pupil is here|{count} pupils are here", { count: pupils.length })}</h2>
      <ul class="starters" data-people>
        {pupils.map((seat) => (
          <li key={seat.seat} class={seat === visit.own ? "you" : ""}>
            <bdi>{nameOf(seat)}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

export function ClassLobby({ visit, room }: Props): JSX.Element {
  const { router } = useApp();
  return (
    <Screen title={t("Class race")} left={{ label: t("Leave"), key: "0", run: router.back }}>
      <ConnectionStatus visit={visit} />
      <p role="status">
        {isUnderWay(room)
          ? t("A race is under way, with {time} left.", { time: duration(timeLeftMs(visit)) })
          : t("Waiting for your teacher to start the race.")}
      </p>
      <p>
        <bdi>{wordsName(room)}</bdi>
      </p>
      <Present visit={visit} room={room} />
    </Screen>
  );
}

/** Each pupil keeps their lane, so that they can find it on a projector. */
function Lanes({ visit }: { visit: Visit }): JSX.Element {
  const ranked = rankedIn(visit).sort((a, b) => a.name.localeCompare(b.name));
  const most = Math.max(1, ...ranked.map(({ points }) => points));
  const seconds = visit.seconds.value;
  return (
    <>
      <p class="huge" role="timer">
        {seconds < 0 ? -seconds : duration(timeLeftMs(visit))}
      </p>
      <ul class="class-lanes">
        {ranked.map(({ seat, name, points }) => (
          <li
            key={seat.seat}
            class={`lane ${points === most ? "ahead" : ""} ${seat.isPresent ? "" : "gone"}`}
            data-rival={name}
            data-points={points}
          >
            <bdi>{name}</bdi> <span>{numberText(points)}</span>
            <i style={{ width: `${Math.round((100 * points) / most)}%` }} />
          </li>
        ))}
      </ul>
    </>
  );
}

function BetweenRounds({ visit, room }: Props): JSX.Element {
  const ranked = bestFirst(rankedIn(visit));
  return (
    <>
      {ranked.length > 0 ? <Steps ranked={ranked} /> : <p>{t("Ask your pupils to sign in and choose Class race.")}</p>}
      <Button kind="primary" isFirst onClick={() => visit.ask({ type: "start" })}>
        {t("Start the race")}
      </Button>
      <KindChoice visit={visit} room={room} isHost />
      <Present visit={visit} room={room} />
      {ranked.length > 0 && <Standings ranked={ranked} room={room} />}
    </>
  );
}

/** The teacher's view, which the whole class may see. */
export function Watching({ visit, room }: Props): JSX.Element {
  const { router } = useApp();
  return (
    <Screen
      // The focus goes back to Start after a race, and the press that started one cannot also leave it.
      key={isUnderWay(room)}
      isQuestion={isUnderWay(room)}
      title={<bdi>{wordsName(room)}</bdi>}
      kind="sheet wide class-race"
      left={{ label: t("Leave"), key: "0", run: router.back }}
    >
      <ConnectionStatus visit={visit} />
      {isUnderWay(room) ? <Lanes visit={visit} /> : <BetweenRounds visit={visit} room={room} />}
    </Screen>
  );
}
