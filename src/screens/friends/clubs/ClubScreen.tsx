import type { JSX } from "preact";
import type { Choices } from "../../../app/route.ts";
import { modeNamed } from "../../../core/modes.ts";
import { chosenGame } from "../../../modes/main-game.ts";
import { EVERY_CHOICE } from "../../../protocol/choices.ts";
import type { Club } from "../../../protocol/clubs.ts";
import { useApp } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { fieldsOf } from "../../boards/choices.tsx";
import { gamesTogether } from "../games.ts";
import { LoadStatus, useClubs } from "../requests.tsx";
import { BoardRows, PAGE_SIZE, useClubBoard } from "./ClubBoard.tsx";
import { NumberedScreen, type Way } from "../NumberedScreen.tsx";
import { t } from "../../../platform/messages.ts";

function Leaders({ id }: { id: string }): JSX.Element {
  const app = useApp();
  const mode = modeNamed(chosenGame(app).id);
  const choices: Choices = { mode: mode.id, period: "week" };
  for (const [field] of fieldsOf(mode)) choices[field] = EVERY_CHOICE;
  const fetched = useClubBoard({ ...choices, club: id, limit: PAGE_SIZE });
  const hasMore = (fetched.value?.total ?? 0) > PAGE_SIZE;
  return (
    <>
      <h2>{t("This week in {title}", { title: t(mode.title) })}</h2>
      <BoardRows of={fetched} />
      {hasMore && (
        <Link route={{ ...choices, to: "friends/board", id, offset: String(PAGE_SIZE) }}>
          {t("The rest of the board")}
        </Link>
      )}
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
  const fetched = useClubs("GET /clubs/:id", { id });
  const club = fetched.value;
  return (
    <NumberedScreen title={club ? <bdi>{club.name}</bdi> : t("Club")} ways={club ? waysOf(club) : []}>
      {club ? <Leaders id={id} /> : <LoadStatus of={fetched} />}
    </NumberedScreen>
  );
}
