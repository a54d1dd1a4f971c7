import { z } from "zod";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { route, type Route } from "../http/route.ts";
import { asPlayer, claimedDevice } from "./identity.ts";
import { hashPassword, isPassword } from "./passwords.ts";
import { readProfile } from "./profile.ts";

const { min, max } = LIMITS.passwordCharacters;
const login = z.object({
  username: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[a-z0-9_.-]{3,20}$/, "use 3-20 letters, digits, dots, dashes or underscores"),
  password: z.string().min(min, `use at least ${min} characters`).max(max, `use at most ${max} characters`),
});

async function requireGuest(tx: Queryable, playerId: string): Promise<void> {
  const { username } = await readProfile(tx, playerId);
  if (username !== null)
    throw new Refusal("already_signed_in", `This device is signed in as ${username}. Sign out first.`);
}

/** The guest's runs, saves and name join the account's. A ban on either stays. */
async function mergeGuest(tx: Queryable, guestId: string, accountId: string): Promise<void> {
  const ids = [guestId, accountId];
  const merged = await tx.query(
    `update players a set name = coalesce(a.name, g.name), is_banned = a.is_banned or g.is_banned
     from players g where g.id = $1 and a.id = $2 returning a.id`,
    ids,
  );
  if (merged.length === 0) throw new Refusal("bad_login", "That account has just been deleted.");
  await tx.query("update devices set player_id = $2 where player_id = $1", ids);
  await tx.query("update runs set player_id = $2 where player_id = $1", ids);
  await tx.query(
    "update saves set player_id = $2 where player_id = $1 and mode not in (select mode from saves where player_id = $2)",
    ids,
  );
  await tx.query("delete from players where id = $1", [guestId]);
  await tx.query("select rebuild_entries($1)", [accountId]);
}

export const accountRoutes: Route[] = [
  route({
    method: "post",
    path: "/account",
    input: login,
    limit: "addressPasswords",
    async handle(call) {
      const device = await claimedDevice(call);
      const hash = await hashPassword(call.input.password);
      return asPlayer(call, device, async (tx, playerId) => {
        await requireGuest(tx, playerId);
        const added = await tx.query("insert into accounts values ($1, $2, $3) on conflict do nothing returning 1", [
          playerId,
          call.input.username,
          hash,
        ]);
        if (added.length === 0) throw new Refusal("username_taken", "That username is taken. Choose another.");
        return readProfile(tx, playerId);
      });
    },
  }),

  route({
    method: "post",
    path: "/session",
    input: login,
    limit: "addressPasswords",
    async handle(call) {
      const { username, password } = call.input;
      const device = await claimedDevice(call);
      const account = await queryOne<{ id: string; hash: string }>(
        call.db,
        "select player_id as id, password_hash as hash from accounts where username = $1",
        [username],
      );
      const isRight = await call.limiter.guard("usernameFailures", username, () => isPassword(password, account?.hash));
      if (!account || !isRight) throw new Refusal("bad_login", "The username or the password is wrong.");
      const profile = await asPlayer(call, device, async (tx, playerId) => {
        if (playerId !== account.id) {
          await requireGuest(tx, playerId);
          await mergeGuest(tx, playerId, account.id);
        }
        return readProfile(tx, account.id);
      });
      call.boardChanges.publishAll();
      return profile;
    },
  }),

  route({
    method: "delete",
    path: "/session",
    input: z.object({}),
    async handle(call) {
      const device = await claimedDevice(call);
      return asPlayer(call, device, async (tx, playerId) => {
        const profile = await readProfile(tx, playerId);
        if (profile.username === null) return profile;
        // The device keeps its id and becomes a new guest, so its queued runs stay valid.
        const guest = await queryOne<{ id: string }>(
          tx,
          "insert into players (is_banned) select is_banned from players where id = $1 returning id",
          [playerId],
        );
        await tx.query("update devices set player_id = $1 where id = $2", [guest!.id, device.id]);
        await tx.query("insert into former_devices values ($1, $2) on conflict do nothing", [playerId, device.id]);
        return readProfile(tx, guest!.id);
      });
    },
  }),
];
