import type { App, Pages } from "../../../app/app.ts";
import { Gone } from "../../../app/route.ts";
import type { Club } from "../../../protocol/clubs.ts";
import { findRunId } from "../../../protocol/codes.ts";
import { askClubs } from "../requests.tsx";
import { ClubBoard } from "./ClubBoard.tsx";
import { ClubScreen } from "./ClubScreen.tsx";
import { clubCodeIn, CodeForm, lookUp, NewClub, Welcome } from "./forms.tsx";
import { confirmationOf, Invite, memberOf, Members, MemberScreen } from "./managing.tsx";
import { MostImproved, Table } from "./progress.tsx";

/** A club's id has the form of a run's. */
function checked(linked = ""): string {
  const id = findRunId(linked);
  if (!id) throw new Gone();
  return id;
}

function fetchClub(app: App, id: string): Promise<Club> {
  return askClubs(app, "GET /clubs/:id", { id: checked(id) });
}

export const clubPages: Pages = {
  "friends/new": () => <NewClub />,

  async "friends/join"(route, app, place) {
    if (route.code === undefined) return <CodeForm />;
    const code = clubCodeIn(route.code);
    try {
      const invitation = await lookUp(app, code);
      if (!invitation.id) return <Welcome code={code} invitation={invitation} />;
      app.router.amend(place, { to: "friends/club", id: invitation.id });
      return <ClubScreen id={invitation.id} />;
    } catch (failure) {
      return <CodeForm refused={{ code, failure }} />;
    }
  },

  "friends/club": ({ id }) => <ClubScreen id={checked(id)} />,
  "friends/board": (choices) => <ClubBoard id={checked(choices.id)} first={choices} />,
  "friends/improved": ({ id }) => <MostImproved id={checked(id)} />,
  "friends/table": ({ id }) => <Table id={checked(id)} />,
  "friends/invite": ({ id }) => <Invite id={checked(id)} />,
  "friends/members": ({ id }) => <Members id={checked(id)} />,
  "friends/member": async ({ id, member }, app) => (
    <MemberScreen id={id} member={memberOf(await fetchClub(app, id), member)} />
  ),
  "friends/change": async (change, app) => confirmationOf(app, await fetchClub(app, change.id), change),
};
