import { ACCOUNT_ROUTES } from "../../src/protocol/contract/players.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { serve } from "../http/route.ts";
import { findAccount, lockAccount, mergeGuest, noteSignIn, requireGuest, signOut } from "./accounts.ts";
import { asCaller, asPlayer, claimedDevice } from "./identity.ts";
import { guessSecret, inHashingTurn } from "./password-turns.ts";
import { hashPassword, isPassword, newRecoveryCode } from "./passwords.ts";
import { readProfile } from "./profile.ts";
import { repeatable } from "./receipts.ts";

const wrongLogin = (): Refusal => new Refusal("bad_login", "The username or the password is wrong.");

export const accountRoutes = serve(ACCOUNT_ROUTES, {
  async "POST /account"(call) {
    const { username, password, deviceName } = call.input;
    const device = await claimedDevice(call);
    return repeatable(call, device, async (keep) => {
      const [passwordHash, { recoveryCode, hash }] = await inHashingTurn(call, device, () =>
        Promise.all([hashPassword(password), newRecoveryCode()]),
      );
      return asPlayer(call, device, async (tx, playerId) => {
        await requireGuest(tx, playerId);
        const added = await tx.query(
          `insert into accounts (player_id, username, password_hash, recovery_hash) values ($1, $2, $3, $4)
           on conflict do nothing returning 1`,
          [playerId, username, passwordHash, hash],
        );
        if (added.length === 0) throw new Refusal("username_taken", "That username is taken. Choose another.");
        await noteSignIn(tx, device.id, deviceName);
        return keep(tx, { ...(await readProfile(tx, playerId)), recoveryCode });
      });
    });
  },

  async "POST /session"(call) {
    const { username, password, deviceName } = call.input;
    const device = await claimedDevice(call);
    const account = await findAccount(call.db, username);
    const isRight = await guessSecret(call, device, "usernameFailures", username, () =>
      isPassword(password, account?.passwordHash),
    );
    if (!account || !isRight) throw wrongLogin();
    const signedIn = await asPlayer(call, device, async (tx, playerId) => {
      if (playerId !== account.playerId) {
        await requireGuest(tx, playerId);
        if ((await lockAccount(tx, account.playerId))?.passwordHash !== account.passwordHash) throw wrongLogin();
        await mergeGuest(tx, playerId, account.playerId);
      }
      await noteSignIn(tx, device.id, deviceName);
      return readProfile(tx, account.playerId);
    });
    call.boardChanges.publishAll();
    return signedIn;
  },

  async "DELETE /session"(call) {
    return asCaller(call, async (tx, playerId, device) => {
      const before = await readProfile(tx, playerId);
      return before.username === null ? before : readProfile(tx, await signOut(tx, playerId, device.id));
    });
  },
});
