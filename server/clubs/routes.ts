import { z } from "zod";
import { PERIODS, type Club, type ClubListing, type Invitation } from "../../src/protocol/clubs.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { normaliseName } from "../../src/protocol/names.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { publicUrl } from "../http/public-url.ts";
import { route, type Call, type Route } from "../http/route.ts";
import { hexId, serial } from "../http/shapes.ts";
import { asCaller, asPlayer, claimedDevice } from "../players/identity.ts";
import { chargeStorage } from "../players/quota.ts";
import { isFlaggedName } from "../players/rude-names.ts";
import { randomId } from "../secrets.ts";
import { preferIndexes, readImprovements, readTable } from "./boards.ts";
import { changeCode, clubOfCode, CODE_ERRORS, issueCode, limitGuesses, readCode } from "./codes.ts";
import {
  closeClub,
  isMember,
  leaveClub,
  lockClub,
  MEMBER_ERRORS,
  OWNER_ERRORS,
  requireMember,
  requireOwner,
  requireRoomForClub,
  requireUnbanned,
  requireWelcome,
  WELCOME_ERRORS,
} from "./members.ts";
import { club, clubListing, clubTable, improvements, invitation } from "./shapes.ts";

/** A club, a code or a membership, against the day's quota. */
const ROW_KILOBYTES = 2;

const clubPath = z.object({ id: hexId });
const memberPath = clubPath.extend({ memberId: serial });
const codeBody = z.object({
  code: z
    .union([z.string(), z.int()], "Type the club's code.")
    .describe("As it was typed or pasted: with spaces or marks, in another script's digits, or within an invitation."),
});

const LISTING = `select c.id, club_name(c) as name, club_owner(c.id) = $1 as "isOwner",
  (select count(*)::integer from present_members where club_id = c.id) as "memberCount" from clubs c`;

async function readListing(tx: Queryable, clubId: string, playerId: string): Promise<ClubListing> {
  return (await queryOne<ClubListing>(tx, `${LISTING} where c.id = $2`, [playerId, clubId]))!;
}

async function readClub(call: Call<unknown>, tx: Queryable, clubId: string, playerId: string): Promise<Club> {
  const listing = await readListing(tx, clubId, playerId);
  const members = await tx.query<Club["members"][number]>(
    `select seq::text as "memberId", friend_name(player_id) as name, player_id = $2 as "isYou",
       player_id = (select club_owner($1)) as "isOwner"
     from present_members where club_id = $1 order by seq`,
    [clubId, playerId],
  );
  if (!listing.isOwner) return { ...listing, members };
  const sql = "select code from club_codes where club_id = $1 and retired_at is null";
  const { code } = (await queryOne<{ code: string }>(tx, sql, [clubId]))!;
  return { ...listing, members, code, link: `${publicUrl(call)}/#/friends/join?code=${code}` };
}

function asMember<T>(call: Call<{ id: string }>, work: (tx: Queryable, playerId: string) => Promise<T>): Promise<T> {
  return asCaller(call, async (tx, playerId) => {
    // So that it cannot be closed half-way through.
    await tx.query("select 1 from clubs where id = $1 for key share", [call.input.id]);
    await requireMember(tx, call.input.id, playerId);
    await preferIndexes(tx);
    return work(tx, playerId);
  });
}

/** Answers with the club as `change` leaves it. */
function asOwner(
  call: Call<{ id: string }>,
  change: (tx: Queryable, playerId: string) => Promise<void>,
): Promise<Club> {
  return asCaller(call, async (tx, playerId) => {
    await requireOwner(tx, call.input.id, playerId);
    await change(tx, playerId);
    return readClub(call, tx, call.input.id, playerId);
  });
}

/** `work` is told whether the player is in the club already. If not, they may join it. */
async function withCode<T>(
  call: Call<z.infer<typeof codeBody>>,
  work: (tx: Queryable, clubId: string, playerId: string, isIn: boolean) => Promise<T>,
): Promise<T> {
  const device = await claimedDevice(call);
  const code = readCode(call.input.code);
  await limitGuesses(call, device, code);
  return asPlayer(call, device, async (tx, playerId) => {
    const clubId = await clubOfCode(tx, code, playerId);
    const isIn = await isMember(tx, clubId, playerId);
    if (!isIn) await requireWelcome(tx, clubId, playerId);
    return work(tx, clubId, playerId, isIn);
  });
}

async function requireOther(
  tx: Queryable,
  { id, memberId }: z.infer<typeof memberPath>,
  playerId: string,
): Promise<void> {
  const sql = "select 1 from present_members where club_id = $1 and seq = $2 and player_id <> $3";
  if (!(await queryOne(tx, sql, [id, memberId, playerId])))
    throw new Refusal("no_such_member", "That is not another member of this club. They may have left.");
}

async function makeClub(call: Call<unknown>, tx: Queryable, name: string, playerId: string): Promise<string> {
  await requireUnbanned(tx, playerId);
  if (isFlaggedName(name) || (await queryOne(tx, "select 1 from names where name = $1 and status = 'denied'", [name])))
    throw new Refusal("bad_club_name", "A club cannot have that name. Choose another.");
  // A request whose answer was lost is sent again, and must not make a second club.
  const same = await queryOne<{ id: string }>(
    tx,
    `select c.id from clubs c join club_members m on m.club_id = c.id
     where m.player_id = $1 and m.is_owner and c.name = $2 for update of c`,
    [playerId, name],
  );
  if (same) return same.id;
  await requireRoomForClub(tx, playerId);
  await chargeStorage(call, tx, playerId, ROW_KILOBYTES);
  const id = randomId();
  await tx.query("insert into clubs values ($1, $2)", [id, name]);
  await tx.query("insert into club_members (club_id, player_id, is_owner) values ($1, $2, true)", [id, playerId]);
  await issueCode(tx, id);
  return id;
}

export const clubRoutes: Route[] = [
  route({
    method: "get",
    path: "/clubs",
    summary: "List the player's clubs",
    auth: "player",
    input: z.object({}),
    answer: z.object({ clubs: z.array(clubListing) }),
    handle: (call) =>
      asCaller(call, async (tx, playerId) => ({
        clubs: await tx.query<ClubListing>(
          `${LISTING} join present_members m on m.club_id = c.id where m.player_id = $1 order by m.seq`,
          [playerId],
        ),
      })),
  }),

  route({
    method: "post",
    path: "/clubs",
    summary: "Make a club",
    description: "If the player owns one of that name, it answers that one.",
    auth: "player",
    input: z.object({ name: z.string("Type a name for the club.") }),
    answer: club,
    errors: ["bad_name", "bad_club_name", "player_banned", "too_many_clubs", "quota_exceeded"],
    handle(call): Promise<Club> {
      const name = normaliseName(call.input.name);
      return asCaller(call, async (tx, playerId) =>
        readClub(call, tx, await makeClub(call, tx, name, playerId), playerId),
      );
    },
  }),

  route({
    method: "post",
    path: "/clubs/invitation",
    summary: "See what a code leads to",
    description: "It refuses as a join would.",
    auth: "player",
    input: codeBody,
    answer: invitation,
    errors: [...CODE_ERRORS, ...WELCOME_ERRORS],
    handle: (call) =>
      withCode(call, async (tx, clubId, playerId, isIn): Promise<Invitation> => {
        const { name, memberCount } = await readListing(tx, clubId, playerId);
        return { name, memberCount, id: isIn ? clubId : undefined };
      }),
  }),

  route({
    method: "post",
    path: "/clubs/join",
    summary: "Join a club",
    auth: "player",
    input: codeBody,
    answer: club,
    errors: [...CODE_ERRORS, ...WELCOME_ERRORS, "quota_exceeded"],
    handle: (call) =>
      withCode(call, async (tx, clubId, playerId, isIn) => {
        if (!isIn) {
          await chargeStorage(call, tx, playerId, ROW_KILOBYTES);
          await tx.query("insert into club_members (club_id, player_id) values ($1, $2)", [clubId, playerId]);
        }
        return readClub(call, tx, clubId, playerId);
      }),
  }),

  route({
    method: "get",
    path: "/clubs/:id",
    summary: "Get a club",
    auth: "player",
    input: clubPath,
    answer: club,
    errors: MEMBER_ERRORS,
    handle: (call) => asMember(call, (tx, playerId) => readClub(call, tx, call.input.id, playerId)),
  }),

  route({
    method: "get",
    path: "/clubs/:id/table",
    summary: "Get each member's ranked runs, pace and accuracy",
    auth: "player",
    input: clubPath.extend({ period: z.enum(PERIODS).default("week") }),
    answer: clubTable,
    errors: MEMBER_ERRORS,
    handle: (call) =>
      asMember(call, (tx, playerId) => readTable(tx, call.input.id, playerId, call.input.period, call.now())),
  }),

  route({
    method: "get",
    path: "/clubs/:id/improved",
    summary: "Rank the members by their gain in pace this week",
    auth: "player",
    input: clubPath,
    answer: improvements,
    errors: MEMBER_ERRORS,
    handle: (call) => asMember(call, (tx, playerId) => readImprovements(tx, call.input.id, playerId, call.now())),
  }),

  route({
    method: "post",
    path: "/clubs/:id/leave",
    summary: "Leave a club",
    description: "The last to leave closes it.",
    auth: "player",
    input: clubPath,
    answer: z.object({ left: z.boolean() }),
    handle: (call) =>
      asCaller(call, async (tx, playerId) => {
        await lockClub(tx, call.input.id);
        await leaveClub(tx, call.input.id, playerId);
        return { left: true };
      }),
  }),

  route({
    method: "post",
    path: "/clubs/:id/code",
    summary: "Change a club's code",
    auth: "player",
    input: clubPath,
    answer: club,
    errors: [...OWNER_ERRORS, "quota_exceeded"],
    handle: (call) =>
      asOwner(call, async (tx, playerId) => {
        const { id } = call.input;
        await chargeStorage(call, tx, playerId, ROW_KILOBYTES);
        await changeCode(tx, id);
        await tx.query("delete from club_members where club_id = $1 and is_removed", [id]);
      }),
  }),

  route({
    method: "put",
    path: "/clubs/:id/owner",
    summary: "Hand a club over",
    auth: "player",
    input: memberPath,
    answer: club,
    errors: [...OWNER_ERRORS, "no_such_member"],
    handle: (call) =>
      asOwner(call, async (tx, playerId) => {
        const { id, memberId } = call.input;
        await requireOther(tx, call.input, playerId);
        const sql = "update club_members set is_owner = (seq = $2) where club_id = $1 and (is_owner or seq = $2)";
        await tx.query(sql, [id, memberId]);
      }),
  }),

  route({
    method: "delete",
    path: "/clubs/:id/members/:memberId",
    summary: "Remove a member",
    description: "It also changes the club's code, with which they could come back as a new guest.",
    auth: "player",
    input: memberPath,
    answer: club,
    errors: [...OWNER_ERRORS, "no_such_member"],
    handle: (call) =>
      asOwner(call, async (tx, playerId) => {
        await requireOther(tx, call.input, playerId);
        await tx.query("update club_members set is_removed = true where seq = $1", [call.input.memberId]);
        await changeCode(tx, call.input.id);
      }),
  }),

  route({
    method: "delete",
    path: "/clubs/:id",
    summary: "Close a club",
    auth: "player",
    input: clubPath,
    answer: z.object({ closed: z.boolean() }),
    errors: OWNER_ERRORS,
    handle: (call) =>
      asCaller(call, async (tx, playerId) => {
        await requireOwner(tx, call.input.id, playerId);
        await closeClub(tx, call.input.id);
        return { closed: true };
      }),
  }),
];
