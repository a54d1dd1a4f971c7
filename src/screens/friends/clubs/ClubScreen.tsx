import type { JSX } from "preact";
import { modeNamed } from "../../../core/modes.ts";
import { chosenGame } from "../../../modes/main-game.ts";
import type { Club } from "../../../protocol/clubs.ts";
import { useApp } from "../../../ui/context.ts";
import { usualChoices } from "../../boards/choices.tsx";
import { gamesTogether } from "../games.ts";
import { Progress, useClubs } from "../requests.tsx";
import { BoardRows, useClubBoard } from "./ClubBoard.tsx";
import { NumberedScreen, type Way } from "../NumberedScreen.tsx";
import { t } from "../../../platform/messages.ts";

const LEADERS = 5;

function Leaders({ id }: { id: string }): JSX.Element {
  const app = useApp();
  const mode = modeNamed(chosenGame(app).id);
  const fetched = useClubBoard({ ...usualChoices(app), club: id, mode: mode.id, period: "week", limit: LEADERS });
  return (
    <>
      <h2>{t("This week in {title}", { title: t(mode.title) })}</h2>
      <BoardRows of={fetched} />
    </>
  );
}

function waysOf({ id, isOwner, memberCount }: Club): Way[] {
  const invite: Way = { label: t("Invite"), route: { to: "friends/invite", id } };
  return [
    { label: t("Boards"), route: { to: "friends/board", id } },
    { label: t("Most improved"), route: { to: "friends/improved", id } },
    { label: t("Table"), route: { to: "friends/table", id } },
    { label: t("Members ({memberCount})", { memberCount }), route: { to: "friends/members", id } },
    ...(isOwner ? [invite] : []),
    ...gamesTogether(id),
  ];
}

export function ClubScreen({ id }: { id: string }): JSX.Element {
  const fetched = useClubs<Club>(`/clubs/${id}`, "members");
  const club = fetched.value;
  return (
    <NumberedScreen title={club ? <bdi>{club.name}</bdi> : t("Club")} ways={club ? waysOf(club) : []}>
      {club ? <Leaders id={id} /> : <Progress of={fetched} />}
    </NumberedScreen>
  );
}
