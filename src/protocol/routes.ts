import type { Deletion, DeviceList, ProfileWithCode } from "./accounts.ts";
import type {
  BackedUpRun,
  BoardPage,
  HostInfo,
  Profile,
  PublicRun,
  SaveCheck,
  StandingsAnswer,
  SubmitAnswer,
  Ticket,
} from "./api.ts";
import type { Challenge, ChallengeListing } from "./challenges.ts";
import type { Club, ClubListing, ClubTable, Improvements, Invitation } from "./clubs.ts";
import type { HistoryPage, HistoryReceipt } from "./history.ts";
import type { BoardList, BoardUnderReview, ModerationQueue, NamePage } from "./moderation.ts";
import type { StoryList } from "./stories.ts";
import type { SyncedPage } from "./synced.ts";

/** A field that a route's answer must have, tied to the answer's type. */
type Field<Answer> = string & { answer?: Answer };
const has = <Answer>(field: keyof Answer & string): Field<Answer> => field;

/** The routes that the app calls. A captive portal answers 200 too, so each names a field that tells our answer apart. */
export const ANSWER_FIELDS = {
  "POST /start": has<{ tickets: Ticket[] }>("tickets"),
  "POST /submit": has<SubmitAnswer>("runId"),
  "POST /standings": has<StandingsAnswer>("standings"),
  "GET /runs/:id": has<PublicRun>("record"),
  "GET /leaderboard": has<BoardPage>("entries"),
  "PUT /saves/:mode": has<{ runId: string }>("runId"),
  "POST /saves/:mode/check": has<SaveCheck>("state"),
  "GET /saves": has<{ saves: BackedUpRun[] }>("saves"),
  "DELETE /saves/:mode": has<{ deleted: boolean }>("deleted"),
  "PUT /name": has<Profile>("shownAs"),
  "GET /me": has<Profile>("shownAs"),
  "DELETE /me": has<Deletion>("deleted"),
  "POST /account": has<ProfileWithCode>("recoveryCode"),
  "POST /session": has<Profile>("shownAs"),
  "DELETE /session": has<Profile>("shownAs"),
  "PUT /account/password": has<Profile>("shownAs"),
  "POST /account/recovery-code": has<ProfileWithCode>("recoveryCode"),
  "POST /account/recover": has<ProfileWithCode>("recoveryCode"),
  "GET /devices": has<DeviceList>("devices"),
  "DELETE /devices/:id": has<DeviceList>("devices"),
  "PUT /history": has<HistoryReceipt>("results"),
  "GET /history": has<HistoryPage>("entries"),
  "PUT /synced": has<{ stored: number }>("stored"),
  "GET /synced": has<SyncedPage>("entries"),
  "GET /clubs": has<{ clubs: ClubListing[] }>("clubs"),
  "POST /clubs": has<Club>("id"),
  "POST /clubs/invitation": has<Invitation>("name"),
  "POST /clubs/join": has<Club>("id"),
  "GET /clubs/:id": has<Club>("members"),
  "GET /clubs/:id/table": has<ClubTable>("members"),
  "GET /clubs/:id/improved": has<Improvements>("entries"),
  "POST /clubs/:id/leave": has<{ left: true }>("left"),
  "POST /clubs/:id/code": has<Club>("code"),
  "PUT /clubs/:id/owner": has<Club>("members"),
  "DELETE /clubs/:id/members/:memberId": has<Club>("members"),
  "DELETE /clubs/:id": has<{ closed: true }>("closed"),
  "GET /challenges": has<{ challenges: ChallengeListing[] }>("challenges"),
  "GET /challenges/:id": has<Challenge>("sender"),
  "POST /challenges/:id/runs": has<SubmitAnswer>("runId"),
  "POST /races": has<{ code: string }>("code"),
  "POST /races/now": has<{ code: string }>("code"),
  "GET /stories": has<StoryList>("stories"),
  "GET /stories/:id": has<{ chapters: unknown }>("chapters"),
  "GET /host": has<HostInfo>("contact"),
  "GET /admin/queue": has<ModerationQueue>("names"),
  "GET /admin/names": has<NamePage>("names"),
  "GET /admin/boards": has<BoardList>("boards"),
  "GET /admin/leaderboard": has<BoardUnderReview>("runs"),
  "GET /admin/runs/:id": has<PublicRun>("record"),
  "POST /admin/decisions": has<{ id: string }>("id"),
  "POST /admin/decisions/:id/undo": has<{ undone: true }>("undone"),
};

export type RouteName = keyof typeof ANSWER_FIELDS;
export type AnswerOf<Name extends RouteName> = NonNullable<(typeof ANSWER_FIELDS)[Name]["answer"]>;
