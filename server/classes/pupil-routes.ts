import { CLASS_LIMITS } from "../../src/protocol/class-limits.ts";
import type { ListedPupil, PupilLogin } from "../../src/protocol/classes.ts";
import { findCode } from "../../src/protocol/codes.ts";
import { PUPIL_ROUTES } from "../../src/protocol/contract/classes.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { serve, type Call } from "../http/route.ts";
import { dropEmptyGuests } from "../players/empty-guests.ts";
import { asCaller, asPlayer, claimedDevice, type Device } from "../players/identity.ts";
import { readProfile } from "../players/profile.ts";
import { findPupil } from "./access.ts";
import { guessClass } from "./codes.ts";
import { readAssignment } from "./read.ts";
import { noSuchPupil } from "./roster.ts";

const { codeDigits, wrongTries } = CLASS_LIMITS;

const wrongCard = (): Refusal => new Refusal("wrong_card", "This card does not work. Ask your teacher for a new one.");

// One statement, so that tries that are sent together are counted one by one.
const TRY_PICTURES = `
  update pupils set wrong_tries = case when wrong_tries >= ${wrongTries} then ${wrongTries}
    when pictures = $3 then 0 else wrong_tries + 1 end
  where id = $2 and class_id = (select id from classes where code = $1) returning card, wrong_tries as "wrongTries"`;

/** The card of the pupil whom a login proves. A wrong try is counted outside any transaction, so that the refusal keeps it. */
async function provenCard(db: Queryable, { card, code, pupilId, pictures }: PupilLogin): Promise<string> {
  if (card) return card;
  if (!code || !pupilId || !pictures)
    throw new Refusal("bad_request", 'Send "card", or else "code", "pupilId" and "pictures".');
  const tried = await queryOne<{ card: string; wrongTries: number }>(db, TRY_PICTURES, [code, pupilId, pictures]);
  if (!tried) throw noSuchPupil();
  if (tried.wrongTries >= wrongTries)
    throw new Refusal("pupil_blocked", "Too many wrong pictures have been tried. Ask your teacher.");
  if (tried.wrongTries > 0) throw new Refusal("wrong_pictures", "Those are not your pictures. Try again.");
  return tried.card;
}

/** A guest's runs and name must not become a pupil's, so only a device with nothing stored can. */
async function giveDevice(
  { db }: Call<unknown>,
  tx: Queryable,
  device: Device,
  ownerId: string,
  pupilId: string,
): Promise<void> {
  if (ownerId !== pupilId) await dropEmptyGuests(db, tx, [ownerId]);
  const isGiven = await queryOne(
    tx,
    `insert into devices (id, secret_hash, player_id, signed_in_at, last_seen_on) values ($1, $2, $3, clock_timestamp(), current_date)
     on conflict (id) do update set signed_in_at = excluded.signed_in_at where devices.player_id = $3 returning 1`,
    [device.id, device.secretHash, pupilId],
  );
  if (!isGiven) throw new Refusal("already_signed_in", "This device is another player's. A pupil needs a new one.");
}

export const pupilRoutes = serve(PUPIL_ROUTES, {
  async "POST /classes/pupil/roster"(call) {
    const device = await claimedDevice(call);
    const code = findCode(String(call.input.code), codeDigits);
    if (!code) throw new Refusal("bad_class_code", `A class's code has ${codeDigits} digits.`);
    const id = await guessClass(call, device, "select id from classes where code = $1", [code]);
    if (!id) throw new Refusal("wrong_class_code", "No class has this code. Check the digits.");
    const sql = `select id, first_name as "firstName", badge from pupils where class_id = $1 order by badge`;
    const pupils = await call.db.query<ListedPupil>(sql, [id]);
    return { id, code, pupils: pupils.sort((a, b) => a.firstName.localeCompare(b.firstName)) };
  },

  async "POST /classes/pupil/session"(call) {
    const device = await claimedDevice(call);
    const card = await provenCard(call.db, call.input);
    return asPlayer(call, device, async (tx, ownerId) => {
      // The player's lock comes first, as it does when a teacher erases them.
      await tx.query(
        "select 1 from players where id = (select player_id from pupils where card = $1) for no key update",
        [card],
      );
      const pupil = await queryOne<{ playerId: string; pictures: string }>(
        tx,
        `update pupils set wrong_tries = 0, used_on = greatest(used_on, $2::text::date) where card = $1
         returning player_id as "playerId", pictures`,
        [card, utcDay(call.now())],
      );
      if (!pupil) throw wrongCard();
      const { playerId, pictures } = pupil;
      await giveDevice(call, tx, device, ownerId, playerId);
      const assignment = await readAssignment(tx, (await findPupil(tx, playerId))!, call.now());
      return { assignment, profile: await readProfile(tx, playerId), pictures, card };
    });
  },

  "GET /classes/pupil/work": (call) =>
    asCaller(call, async (tx, playerId) => {
      const pupil = await findPupil(tx, playerId);
      if (!pupil) throw new Refusal("no_such_pupil", "This device is not signed in as a pupil.");
      return readAssignment(tx, pupil, call.now());
    }),
});
