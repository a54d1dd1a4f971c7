import { z } from "zod";
import {
  PERIODS,
  type Club,
  type ClubListing,
  type ClubTable,
  type Improvements,
  type Invitation,
} from "../../src/protocol/clubs.ts";
import { count, day, hexId, rank, serial } from "../http/shapes.ts";
import { controls } from "../runs/shapes.ts";
import { form } from "../sharing/shapes.ts";

const listing = { id: hexId, name: z.string(), memberCount: count, isOwner: z.boolean() };
const member = {
  memberId: serial.describe("It means something only within this club."),
  name: z.string(),
  isYou: z.boolean(),
};
const forOwner = z.string().optional().describe("For the owner alone.");

export const clubListing: z.ZodType<ClubListing> = z.object(listing).meta({ id: "ClubListing" });

export const club: z.ZodType<Club> = z
  .object({
    ...listing,
    members: z.array(z.object({ ...member, isOwner: z.boolean() })).describe("In the order of joining."),
    code: forOwner,
    link: forOwner,
  })
  .meta({ id: "Club" });

export const invitation: z.ZodType<Invitation> = z
  .object({ name: z.string(), memberCount: count, id: hexId.optional().describe("For a member alone.") })
  .meta({ id: "Invitation" });

export const clubTable: z.ZodType<ClubTable> = z
  .object({
    period: z.enum(PERIODS),
    members: z
      .array(
        z.object({
          ...member,
          ...form,
          runs: count,
          lastDay: day.nullable(),
          isOnKeyboard: z.boolean().describe("Speed and accuracy are of the kind of keys that the member used most."),
        }),
      )
      .describe("By name."),
  })
  .meta({ id: "ClubTable" });

const improvement = z.object({
  ...member,
  rank,
  controls,
  gain: z.number().describe("0.25 is a quarter faster."),
  pace: z.number(),
  paceBefore: z.number(),
  wordsPerMinute: z.number(),
  wordsPerMinuteBefore: z.number(),
});

export const improvements: z.ZodType<Improvements> = z
  .object({ entries: z.array(improvement) })
  .meta({ id: "Improvements" });
