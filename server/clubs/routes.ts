import { z } from "zod";
import type { Club, ClubListing, Invitation } from "../../src/protocol/clubs.ts";
import { CLUB_ROUTES, codeBody, memberPath } from "../../src/protocol/contract/clubs.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { normaliseName } from "../../src/protocol/names.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { publicUrl } from "../http/public-url.ts";
import { serve, type Call } from "../http/route.ts";
import { asCaller, asPlayer, claimedDevice } from "../players/identity.ts";
import { chargeStorage } from "../players/quota.ts";
import { isFlaggedName } from "../players/rude-names.ts";
import { randomId } from "../secrets.ts";
import { preferIndexes, readImprovements, readTable } from "./boards.ts";
import { changeCode, clubOfCode, issueCode, limitGuesses, readCode } from "./codes.ts";
import {
  closeClub,
  isMember,
  leaveClub,
  lockClub,
  requireMember,
  requireOwner,
  requireRoomForClub,
  requireUnbanned,
  requireWelcome,
} from "./members.ts";

/** A club, a code or a membership, against the day's quota. */
const ROW_KILOBYTES = 2;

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

export const clubRoutes = serve(CLUB_ROUTES, {
  "GET /clubs": (call) =>
    asCaller(call, async (tx, playerId) => ({
      clubs: await tx.query<ClubListing>(
        `${LISTING} join present_members m on m.club_id = c.id where m.player_id = $1 order by m.seq`,
        [playerId],
      ),
    })),

  "POST /clubs"(call) {
    const name = normaliseName(call.input.name);
    return asCaller(call, async (tx, playerId) =>
      readClub(call, tx, await makeClub(call, tx, name, playerId), playerId),
    );
  },

  "POST /clubs/invitation": (call) =>
    withCode(call, async (tx, clubId, playerId, isIn): Promise<Invitation> => {
      const { name, memberCount } = await readListing(tx, clubId, playerId);
      return { name, memberCount, id: isIn ? clubId : undefined };
    }),

  "POST /clubs/join": (call) =>
    withCode(call, async (tx, clubId, playerId, isIn) => {
      if (!isIn) {
        await chargeStorage(call, tx, playerId, ROW_KILOBYTES);
        await tx.query("insert into club_members (club_id, player_id) values ($1, $2)", [clubId, playerId]);
      }
      return readClub(call, tx, clubId, playerId);
    }),

  "GET /clubs/:id": (call) => asMember(call, (tx, playerId) => readClub(call, tx, call.input.id, playerId)),

  "GET /clubs/:id/table": (call) =>
    asMember(call, (tx, playerId) => readTable(tx, call.input.id, playerId, call.input.period, call.now())),

  "GET /clubs/:id/improved": (call) =>
    asMember(call, (tx, playerId) => readImprovements(tx, call.input.id, playerId, call.now())),

  "POST /clubs/:id/leave": (call) =>
    asCaller(call, async (tx, playerId) => {
      await lockClub(tx, call.input.id);
      await leaveClub(tx, call.input.id, playerId);
      return { left: true };
    }),

  "POST /clubs/:id/code": (call) =>
    asOwner(call, async (tx, playerId) => {
      const { id } = call.input;
      await chargeStorage(call, tx, playerId, ROW_KILOBYTES);
      await changeCode(tx, id);
      await tx.query("delete from club_members where club_id = $1 and is_removed", [id]);
    }),

  "PUT /clubs/:id/owner": (call) =>
    asOwner(call, async (tx, playerId) => {
      const { id, memberId } = call.input;
      await requireOther(tx, call.input, playerId);
      const sql = "update club_members set is_owner = (seq = $2) where club_id = $1 and (is_owner or seq = $2)";
      await tx.query(sql, [id, memberId]);
    }),

  "DELETE /clubs/:id/members/:memberId": (call) =>
    asOwner(call, async (tx, playerId) => {
      await requireOther(tx, call.input, playerId);
      await tx.query("update club_members set is_removed = true where seq = $1", [call.input.memberId]);
      await changeCode(tx, call.input.id);
    }),

  "DELETE /clubs/:id": (call) =>
    asCaller(call, async (tx, playerId) => {
      await requireOwner(tx, call.input.id, playerId);
      await closeClub(tx, call.input.id);
      return { closed: true };
    }),
});
