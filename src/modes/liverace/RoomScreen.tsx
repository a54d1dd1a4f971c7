import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { holdWakeLock } from "../../platform/wake-lock.ts";
import type { Room } from "../../protocol/races.ts";
import { useApp } from "../../ui/context.ts";
import { Screen } from "../../ui/Screen.tsx";
import { ConnectionStatus } from "./ConnectionStatus.tsx";
import { ClassLobby, Watching } from "./ClassRoom.tsx";
import { ruleOf } from "./Kind.tsx";
import { Gathering, Lobby } from "./Lobby.tsx";
import { Results } from "./Results.tsx";
import { nearestIn, rankedIn } from "./ranking.ts";
import { Strip } from "./Strip.tsx";
import type { Visit } from "./visit.ts";
import { OwnWords } from "./Words.tsx";
import { t } from "../../platform/messages.ts";

function Countdown({ visit, room }: { visit: Visit; room: Room }): JSX.Element {
  const left = -visit.seconds.value;
  // It has no button, which a second press on "Start" would hit.
  return (
    <Screen title={t("Get ready")} kind="dialog" left={null}>
      <p class="huge" role="timer">
        {left > 0 ? left : t("GO")}
      </p>
      <p>{ruleOf(room, room.kind)}</p>
      <p>{room.list ? <bdi>{room.list.name}</bdi> : <OwnWords setup={visit.own!.setup} />}</p>
      <ul class="starters dim">
        {nearestIn(rankedIn(visit)).map(({ seat, name, isYou }) => (
          <li key={seat.seat} class={isYou ? "you" : ""}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </Screen>
  );
}

function Outside({ visit }: { visit: Visit }): JSX.Element {
  const { code } = visit;
  return (
    <Screen title={t("Live race")} kind="dialog">
      {visit.connection.value === "opening" ? (
        <p role="status">{t("Joining race {code}…", { code })}</p>
      ) : (
        <ConnectionStatus visit={visit} />
      )}
    </Screen>
  );
}

export function RoomScreen({ visit }: { visit: Visit }): JSX.Element {
  // A phone that sleeps in the lobby would miss the start.
  useEffect(holdWakeLock, []);
  const { router } = useApp();
  const field = visit.field.value;
  // A teacher who chooses other words closes the class's room for a new one.
  const isMovedOn =
    visit.refusal.value?.code === "removed_from_race" && visit.room.value?.isOfClass && !visit.own?.isWatching;
  useEffect(() => void (isMovedOn && !field && router.replace({ to: "liverace/class" })), [isMovedOn, field]);
  if (field) return field.screen(<Strip visit={visit} field={field} />);
  const { own } = visit;
  const room = visit.room.value;
  if (visit.refusal.value?.isFinal) return <Outside visit={visit} />;
  if (!room || !own) return visit.ended.value ? <Results visit={visit} /> : <Outside visit={visit} />;
  if (own.isWatching) return <Watching visit={visit} room={room} />;
  if (own.state === "racing" && !visit.ended.value) return <Countdown visit={visit} room={room} />;
  if (room.isOfClass && own.state === "waiting") return <ClassLobby visit={visit} room={room} />;
  if (own.state === "waiting" || own.isReady)
    return room.isPublic ? <Gathering visit={visit} room={room} /> : <Lobby visit={visit} room={room} />;
  return <Results visit={visit} />;
}
