import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../../app/route.ts";
import { isUnderWay, RACE_LIMITS, startersOf, type Room } from "../../protocol/races.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp, usePlace } from "../../ui/context.ts";
import { duration } from "../../ui/format.ts";
import { Link } from "../../ui/Link.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { ShareButtons } from "../../ui/ShareButtons.tsx";
import { ConnectionStatus } from "./ConnectionStatus.tsx";
import { KindChoice } from "./Kind.tsx";
import { nameOf } from "./ranking.ts";
import { timeLeftMs } from "./Strip.tsx";
import type { Visit } from "./visit.ts";
import { SetupLanguage, WordsChoice } from "./Words.tsx";
import { t } from "../../platform/messages.ts";

interface Props {
  visit: Visit;
  room: Room;
}

function People({ visit, room }: Props): JSX.Element {
  const [host] = room.isPublic ? [] : startersOf(room);
  return (
    <ul class="rows" data-people>
      {room.seats
        .filter(({ isPresent }) => isPresent)
        .map((seat) => (
          <li key={seat.seat} class="row">
            <bdi class={seat === visit.own ? "grow you" : "grow"}>
              {seat === visit.own ? `${nameOf(seat)} ${t("(you)")}` : nameOf(seat)}
            </bdi>
            <span class="dim">
              {seat.nextSetup !== visit.own!.nextSetup && (
                <>
                  <SetupLanguage setup={seat.nextSetup} />
                  {" · "}
                </>
              )}
              {seat.state === "racing"
                ? t("Racing")
                : seat === host
                  ? t("Host")
                  : seat.isReady
                    ? t("Ready")
                    : t("Not ready")}
            </span>
          </li>
        ))}
    </ul>
  );
}

function whatIsAwaited({ visit, room }: Props): string | null {
  const starters = startersOf(room);
  if (isUnderWay(room)) return t("A race is under way, with {time} left.", { time: duration(timeLeftMs(visit)) });
  if (!visit.own!.isReady) return null;
  if (starters.length < RACE_LIMITS.players.min) return t("Waiting for another player.");
  return starters[0] === visit.own ? null : t("Waiting for the host to start.");
}

/** A view of the room and not a screen above it, so that a reload here keeps the seat. */
function Invitation({ visit, room, onBack }: Props & { onBack(): void }): JSX.Element {
  const { code } = room;
  const link = `${visit.site}/#/${addressOf({ to: "liverace/room", code })}`;
  const way = room.isOfClub
    ? t("Only the club's members can join. They can also choose Live race on the club's screen.")
    : t("To join, choose Friends, Live race, Join a race, and type this code.");
  return (
    <Screen title={t("Race {code}", { code })} onBack={onBack}>
      <QrCode link={link} kind="race-qr" />
      <ShareButtons text={t("Race me in T9 Wizard with the code {code}, or open {link}", { code, link })} />
      <p class="dim">{way}</p>
      <p class="code">{link}</p>
      <People visit={visit} room={room} />
    </Screen>
  );
}

export function Lobby({ visit, room }: Props): JSX.Element {
  const { router, name: ownName } = useApp();
  const { memory } = usePlace();
  const [isInviting, setInviting] = useState(false);
  const invite = (isOn: boolean) => (): void => {
    memory.delete("focus");
    setInviting(isOn);
  };
  if (isInviting) return <Invitation visit={visit} room={room} onBack={invite(false)} />;
  const { isReady } = visit.own!;
  const isHost = startersOf(room)[0] === visit.own && !isUnderWay(room);
  const awaited = whatIsAwaited({ visit, room });
  const go = (): void => visit.ask({ type: isReady ? "start" : "again" });
  return (
    <Screen title={t("Race {code}", { code: room.code })} left={{ label: t("Leave"), key: "0", run: router.back }}>
      <ConnectionStatus visit={visit} />
      <People visit={visit} room={room} />
      <p role="status">{awaited}</p>
      {(isHost || !isReady) && (
        <Button kind="primary" isFirst onClick={go}>
          {isReady ? t("Start the race") : t("Join the next race")}
        </Button>
      )}
      <KindChoice visit={visit} room={room} isHost={isHost} />
      <WordsChoice visit={visit} room={room} isHost={isHost} />
      <Button onClick={invite(true)} detail={t("By code, link or QR code")}>
        {t("Invite")}
      </Button>
      {ownName.value === null && <Link route={{ to: "name" }}>{t("Choose a name")}</Link>}
    </Screen>
  );
}

export function Gathering({ visit, room }: Props): JSX.Element {
  const { router } = useApp();
  return (
    <Screen title={t("Race now")} left={{ label: t("Leave"), key: "0", run: router.back }}>
      <ConnectionStatus visit={visit} />
      {room.seed ? (
        <>
          <p role="status">{t("This race started while you were away.")}</p>
          <Button
            kind="primary"
            onClick={() => router.replace({ to: "liverace/new", with: "anyone", game: room.game })}
          >
            {t("Find another race")}
          </Button>
        </>
      ) : (
        <>
          <p role="status">
            {t("Looking for rivals. In a few seconds, replays and bots take the places that are left.")}
          </p>
          <People visit={visit} room={room} />
        </>
      )}
    </Screen>
  );
}
