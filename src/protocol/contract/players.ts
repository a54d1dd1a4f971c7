import { z } from "zod";
import { DELETION_SCOPES } from "../choices.ts";
import { LIMITS } from "../limits.ts";
import { count, day, hexId, moment } from "./fields.ts";
import { loginFields, nameField, passwordField, presentPasswordField, recoveryCodeField } from "./player-fields.ts";
import type { Routes } from "./route.ts";

export const nameStatus = z.enum(["approved", "pending", "denied"]);

/** What both a player and a moderator are told. */
export const playerFacts = {
  name: z.string().nullable().describe("As asked for, approved or not."),
  nameStatus: nameStatus.nullable(),
  shownAs: z.string().describe("What the boards show."),
  username: z.string().nullable(),
  isBanned: z.boolean(),
};

const profileFields = {
  ...playerFacts,
  accountId: hexId.nullable().describe("Never reused, even if the username is."),
  hasRecoveryCode: z.boolean(),
  recoveryCodeId: z.string().nullable().describe("Changes with the code, and says nothing of it."),
  epoch: hexId.describe(
    "The server's. After a restore it is new, and a device should send and fetch everything again.",
  ),
  isSignedOut: z.boolean().describe("A guest whose device has been signed out of an account that still exists."),
  isPupil: z
    .boolean()
    .describe("Their teacher made the account, and `name` is their first name, which no board shows."),
  classErasure: z
    .object({ name: z.string(), day })
    .nullable()
    .describe("For a teacher: the first class that will lose pupils, or be erased, for want of use."),
  lastAnswer: z
    .object({ challengeId: hexId, sentAtMs: z.int() })
    .nullable()
    .describe(
      "The latest time that someone else answered, or bettered their answer to, one of the player's challenges.",
    ),
  isUnregistered: z
    .literal(true)
    .optional()
    .describe("Nothing of this device is kept, so `shownAs` is only an example."),
};

export const profile = z.object(profileFields).meta({ id: "Profile" });

export const profileWithCode = z
  .object({ ...profileFields, recoveryCode: z.string().describe("It works once, and cannot be shown again.") })
  .meta({ id: "ProfileWithCode" });

const device = z.object({
  id: hexId,
  name: z.string().nullable(),
  signedInAt: moment.nullable(),
  lastSeenDay: day.nullable(),
  isThis: z.boolean(),
});

export const deviceList = z
  .object({ devices: z.array(device).max(LIMITS.pageSize).describe("This one, then the most recently seen.") })
  .meta({ id: "DeviceList" });

export const deletion = z
  .object({
    deleted: z.literal(true),
    account: z.string().nullable().describe("The deleted username. Null if only a guest was deleted."),
    hasAccountLeft: z.boolean().describe("This device was once in another account, which still exists."),
    runs: count,
    saves: count,
    historyEntries: count,
    names: count,
    devices: count,
    classes: count.describe("Those that had no other teacher. Their pupils are erased with them."),
  })
  .meta({ id: "Deletion" });

export const PLAYER_ROUTES = {
  "PUT /name": {
    summary: "Set the player's name",
    description: "Boards show “Player NNNN” until it is approved.",
    auth: "player",
    input: z.object({ name: nameField }),
    answer: profile,
    errors: ["bad_name", "quota_exceeded"],
  },

  "GET /me": {
    summary: "Get the player's profile",
    auth: "player",
    forPupils: "always",
    input: z.object({}),
    answer: profile,
  },

  "DELETE /me": {
    summary: "Delete the player",
    description:
      "Nothing is deleted if `scope` is not what the device is now. Without one, a signed-out device is refused.",
    auth: "player",
    input: z.object({ scope: z.enum(DELETION_SCOPES).optional() }),
    answer: deletion,
    errors: ["not_signed_in", "already_signed_in"],
  },
} satisfies Routes;

export const ACCOUNT_ROUTES = {
  "POST /account": {
    summary: "Make an account of this guest",
    auth: "player",
    input: loginFields,
    answer: profileWithCode,
    errors: ["already_signed_in", "username_taken"],
  },

  "POST /session": {
    summary: "Sign in",
    description: "The guest's runs join the account's, and so do its saves in modes where the account has none.",
    auth: "player",
    input: loginFields,
    answer: profile,
    errors: ["bad_login", "already_signed_in"],
  },

  "DELETE /session": {
    summary: "Sign out",
    description: "The device keeps its id and becomes a new guest.",
    auth: "player",
    forPupils: "always",
    input: z.object({}),
    answer: profile,
  },
} satisfies Routes;

export const PASSWORD_ROUTES = {
  "PUT /account/password": {
    summary: "Change the password",
    auth: "player",
    input: z.object({
      password: presentPasswordField,
      newPassword: passwordField,
      signOutOthers: z.boolean().default(false),
    }),
    answer: profile,
    errors: ["not_signed_in", "bad_login"],
  },

  "POST /account/password-check": {
    summary: "Check the password",
    description: "The app asks before it shows a teacher's screens.",
    auth: "player",
    input: z.object({ password: presentPasswordField }),
    answer: z.object({ isRight: z.literal(true) }),
    errors: ["not_signed_in", "bad_login"],
  },

  "POST /account/recovery-code": {
    summary: "Make a new recovery code, and end the last",
    auth: "player",
    input: z.object({ password: presentPasswordField }),
    answer: profileWithCode,
    errors: ["not_signed_in", "bad_login"],
  },

  "POST /account/recover": {
    summary: "Set a new password with the recovery code",
    description: "It signs this device in and all others out, and gives the next code.",
    auth: "player",
    input: loginFields.extend({ recoveryCode: recoveryCodeField }),
    answer: profileWithCode,
    errors: ["bad_recovery_code", "already_signed_in"],
  },
} satisfies Routes;

export const DEVICE_ROUTES = {
  "GET /devices": {
    summary: "List the account's devices",
    auth: "player",
    input: z.object({}),
    answer: deviceList,
    errors: ["not_signed_in"],
  },

  "DELETE /devices/:id": {
    summary: "Sign a device out",
    description: "The list is empty if it was this device.",
    auth: "player",
    input: z.object({ id: hexId }),
    answer: deviceList,
    errors: ["not_signed_in"],
  },
} satisfies Routes;
