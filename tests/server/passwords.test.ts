import { createHook } from "node:async_hooks";
import { expect, onTestFinished, test } from "vitest";
import { hashPassword, isRecoveryCode, newRecoveryCode } from "../../server/players/passwords.ts";

test("hashes leave two of Node's four threads free, however many are asked for", async () => {
  const running = new Set();
  let most = 0;
  const hook = createHook({
    init: (id, type) => type === "SCRYPTREQUEST" && (most = Math.max(most, running.add(id).size)),
    before: (id) => running.delete(id),
  }).enable();
  onTestFinished(() => hook.disable());
  await Promise.all(Array.from({ length: 16 }, () => hashPassword("correct horse")));
  expect(most).toBe(2);
});

test("a recovery code works whether it was hashed at its own cost or a password's", async () => {
  const { recoveryCode, hash } = await newRecoveryCode();
  const digits = recoveryCode.replaceAll(" ", "");
  for (const stored of [hash, await hashPassword(digits)])
    expect([await isRecoveryCode(digits, stored), await isRecoveryCode("1", stored)]).toEqual([true, false]);
});
