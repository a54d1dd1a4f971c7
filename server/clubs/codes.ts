import { findCode } from "../../src/protocol/codes.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import type { Call } from "../http/route.ts";
import type { Device } from "../players/identity.ts";
import { randomCode } from "../secrets.ts";

const DIGITS = LIMITS.clubCodeDigits;
const GUESSES = { player: "playerClubGuesses", address: "addressClubGuesses" } as const;

export async function retireCode(tx: Queryable, clubId: string): Promise<void> {
  await tx.query("update club_codes set retired_at = now() where club_id = $1 and retired_at is null", [clubId]);
  await tx.query(
    `delete from club_codes where code in (
       select code from club_codes where retired_at < now() - interval '90 days' limit 100 for update skip locked)`,
  );
}

export async function issueCode(tx: Queryable, clubId: string): Promise<void> {
  const sql = "insert into club_codes values ($1, $2) on conflict do nothing returning code";
  while (!(await queryOne(tx, sql, [randomCode(DIGITS), clubId])));
}

export async function changeCode(tx: Queryable, clubId: string): Promise<void> {
  await retireCode(tx, clubId);
  await issueCode(tx, clubId);
}

export function readCode(typed: string | number): string {
  const code = findCode(String(typed), DIGITS);
  if (!code) throw new Refusal("bad_club_code", `A club's code has ${DIGITS} digits.`);
  return code;
}

interface IssuedCode {
  clubId: string | null;
  isRetired: boolean;
}

function findIssued(db: Queryable, code: string): Promise<IssuedCode | undefined> {
  const sql = `select club_id as "clubId", retired_at is not null as "isRetired" from club_codes where code = $1`;
  return queryOne<IssuedCode>(db, sql, [code]);
}

function wrongCode(): Refusal {
  return new Refusal("wrong_club_code", "No club has this code. Check the digits.");
}

/** Only a code that was never issued counts as a guess, so a whole club can type an old one and then the new. */
export async function limitGuesses(call: Call<unknown>, device: Device, code: string): Promise<void> {
  const { limiter, db, caller } = call;
  const isIssued = await limiter
    .guardCaller(GUESSES, { ...caller, device }, async () => (await findIssued(db, code)) !== undefined)
    .catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === "rate_limited")) throw error;
      const seconds = error.retryAfterSeconds!;
      const message = `Too many wrong codes have been tried. Try again in ${Math.ceil(seconds / 60)} min.`;
      throw new Refusal("too_many_club_guesses", message, seconds);
    });
  if (!isIssued) throw wrongCode();
}

/** The id of the club that the code opens, which stays locked. A code of the past does for a member, and tells a removed one why. */
export async function clubOfCode(tx: Queryable, code: string, playerId: string): Promise<string> {
  await tx.query("select 1 from clubs where id = (select club_id from club_codes where code = $1) for update", [code]);
  const issued = await findIssued(tx, code);
  if (!issued) throw wrongCode();
  if (issued.clubId === null) throw new Refusal("club_closed", "The club that had this code has been closed.");
  const sql = "select 1 from club_members where club_id = $1 and player_id = $2";
  if (issued.isRetired && !(await queryOne(tx, sql, [issued.clubId, playerId])))
    throw new Refusal("club_code_expired", "This code has expired. Ask the club's owner for the new one.");
  return issued.clubId;
}
