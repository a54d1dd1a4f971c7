import type { ProfileWithCode } from "../../src/protocol/accounts.ts";
import { PASSWORD_ROUTES } from "../../src/protocol/contract/players.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import type { Queryable } from "../db/database.ts";
import { serve, type Call } from "../http/route.ts";
import {
  findAccount,
  lockAccount,
  mergeGuest,
  noteSignIn,
  requireAccount,
  requireGuest,
  signOutOthers,
} from "./accounts.ts";
import { asPlayer, claimedDevice, type Device } from "./identity.ts";
import { guessSecret, inHashingTurn } from "./password-turns.ts";
import { hashPassword, isPassword, isRecoveryCode, newRecoveryCode } from "./passwords.ts";
import { readProfile } from "./profile.ts";
import { repeatable } from "./receipts.ts";

const wrongPassword = (): Refusal => new Refusal("bad_login", "That is not your present password.");
const wrongCode = (): Refusal =>
  new Refusal("bad_recovery_code", "The username or the recovery code is wrong. A code works only once.");

/** A borrowed phone must not be enough to take an account. Returns the hash that the password matched. */
async function provePassword(call: Call<{ password: string }>, device: Device): Promise<string> {
  const { username, passwordHash } = await asPlayer(call, device, requireAccount);
  if (
    !(await guessSecret(call, device, "usernameFailures", username, () =>
      isPassword(call.input.password, passwordHash),
    ))
  )
    throw wrongPassword();
  return passwordHash;
}

/** A null hash stays as it is. Refused if the password has changed since it was proved. */
async function setSecrets(
  tx: Queryable,
  playerId: string,
  provedHash: string,
  passwordHash: string | null,
  recoveryHash: string | null,
): Promise<void> {
  const changed = await tx.query(
    `update accounts set password_hash = coalesce($3, password_hash), recovery_hash = coalesce($4, recovery_hash)
     where player_id = $1 and password_hash = $2 returning 1`,
    [playerId, provedHash, passwordHash, recoveryHash],
  );
  if (changed.length === 0) throw wrongPassword();
}

export const passwordRoutes = serve(PASSWORD_ROUTES, {
  async "PUT /account/password"(call) {
    const device = await claimedDevice(call);
    return repeatable(call, device, async (keep) => {
      const proved = await provePassword(call, device);
      const hash = await inHashingTurn(call, device, () => hashPassword(call.input.newPassword));
      return asPlayer(call, device, async (tx, playerId) => {
        await setSecrets(tx, playerId, proved, hash, null);
        if (call.input.signOutOthers) await signOutOthers(tx, playerId, device.id);
        return keep(tx, await readProfile(tx, playerId));
      });
    });
  },

  async "POST /account/password-check"(call) {
    await provePassword(call, await claimedDevice(call));
    return { isRight: true as const };
  },

  async "POST /account/recovery-code"(call) {
    const device = await claimedDevice(call);
    const proved = await provePassword(call, device);
    const { recoveryCode, hash } = await inHashingTurn(call, device, newRecoveryCode);
    return asPlayer(call, device, async (tx, playerId) => {
      await setSecrets(tx, playerId, proved, null, hash);
      return { ...(await readProfile(tx, playerId)), recoveryCode };
    });
  },

  async "POST /account/recover"(call) {
    const { username, password, deviceName } = call.input;
    const device = await claimedDevice(call);
    const signedIn = await repeatable<ProfileWithCode>(call, device, async (keep) => {
      const account = await findAccount(call.db, username);
      // Not the count of wrong passwords, which someone who has forgotten theirs has used up.
      const isRight = await guessSecret(call, device, "recoveryFailures", username, () =>
        isRecoveryCode(call.input.recoveryCode, account?.recoveryHash ?? undefined),
      );
      if (!account || !isRight) throw wrongCode();
      const [passwordHash, { recoveryCode, hash }] = await inHashingTurn(call, device, () =>
        Promise.all([hashPassword(password), newRecoveryCode()]),
      );
      return asPlayer(call, device, async (tx, playerId) => {
        const isGuest = playerId !== account.playerId;
        if (isGuest) await requireGuest(tx, playerId);
        const locked = await lockAccount(tx, account.playerId);
        if (locked?.recoveryHash !== account.recoveryHash) throw wrongCode();
        await setSecrets(tx, account.playerId, locked.passwordHash, passwordHash, hash);
        // Whoever else is signed in may be why the password was lost.
        await signOutOthers(tx, account.playerId, device.id);
        if (isGuest) await mergeGuest(tx, playerId, account.playerId);
        await noteSignIn(tx, device.id, deviceName);
        return keep(tx, { ...(await readProfile(tx, account.playerId)), recoveryCode });
      });
    });
    call.boardChanges.publishAll();
    return signedIn;
  },
});
