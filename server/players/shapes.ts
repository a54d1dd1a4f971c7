import { z } from "zod";
import type { Deletion, DeviceList, ProfileWithCode } from "../../src/protocol/accounts.ts";
import type { Profile } from "../../src/protocol/api.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { count, day, hexId, moment } from "../http/shapes.ts";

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
  isUnregistered: z
    .literal(true)
    .optional()
    .describe("Nothing of this device is kept, so `shownAs` is only an example."),
};

export const profile: z.ZodType<Profile> = z.object(profileFields).meta({ id: "Profile" });

export const profileWithCode: z.ZodType<ProfileWithCode> = z
  .object({ ...profileFields, recoveryCode: z.string().describe("It works once, and cannot be shown again.") })
  .meta({ id: "ProfileWithCode" });

const device = z.object({
  id: hexId,
  name: z.string().nullable(),
  signedInAt: moment.nullable(),
  lastSeenDay: day.nullable(),
  isThis: z.boolean(),
});

export const deviceList: z.ZodType<DeviceList> = z
  .object({ devices: z.array(device).max(LIMITS.pageSize).describe("This one, then the most recently seen.") })
  .meta({ id: "DeviceList" });

export const deletion: z.ZodType<Deletion> = z
  .object({
    deleted: z.literal(true),
    account: z.string().nullable().describe("The deleted username. Null if only a guest was deleted."),
    hasAccountLeft: z.boolean().describe("This device was once in another account, which still exists."),
    runs: count,
    saves: count,
    historyEntries: count,
    names: count,
    devices: count,
  })
  .meta({ id: "Deletion" });
