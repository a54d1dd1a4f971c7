import { z } from "zod";
import { PERIODS } from "../choices.ts";
import type { ErrorCode } from "../errors.ts";
import { count, day, hexId, rank, serial } from "./fields.ts";
import type { Routes } from "./route.ts";
import { controls } from "./runs.ts";
import { form } from "./sharing.ts";

const listing = { id: hexId, name: z.string(), memberCount: count, isOwner: z.boolean() };
const member = {
  memberId: serial.describe("It means something only within this club."),
  name: z.string(),
  isYou: z.boolean(),
};
const forOwner = z.string().optional().describe("For the owner alone.");

export const clubListing = z.object(listing).meta({ id: "ClubListing" });

export const club = z
  .object({
    ...listing,
    members: z.array(z.object({ ...member, isOwner: z.boolean() })).describe("In the order of joining."),
    code: forOwner,
    link: forOwner,
  })
  .meta({ id: "Club" });

export const invitation = z
  .object({ name: z.string(), memberCount: count, id: hexId.optional().describe("For a member alone.") })
  .meta({ id: "Invitation" });

export const clubTable = z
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

export const improvements = z.object({ entries: z.array(improvement) }).meta({ id: "Improvements" });

export const CODE_ERRORS: ErrorCode[] = [
  "bad_club_code",
  "wrong_club_code",
  "too_many_club_guesses",
  "club_closed",
  "club_code_expired",
];

export const MEMBER_ERRORS: ErrorCode[] = ["not_club_member", "player_banned"];

export const OWNER_ERRORS: ErrorCode[] = [...MEMBER_ERRORS, "not_club_owner"];

export const WELCOME_ERRORS: ErrorCode[] = ["player_banned", "removed_from_club", "club_full", "too_many_clubs"];

export const clubPath = z.object({ id: hexId });

export const memberPath = clubPath.extend({ memberId: serial });

export const codeBody = z.object({
  code: z
    .union([z.string(), z.int()], "Type the club's code.")
    .describe("As it was typed or pasted: with spaces or marks, in another script's digits, or within an invitation."),
});

export const CLUB_ROUTES = {
  "GET /clubs": {
    summary: "List the player's clubs",
    auth: "player",
    input: z.object({}),
    answer: z.object({ clubs: z.array(clubListing) }),
  },

  "POST /clubs": {
    summary: "Make a club",
    description: "If the player owns one of that name, it answers that one.",
    auth: "player",
    input: z.object({ name: z.string("Type a name for the club.") }),
    answer: club,
    errors: ["bad_name", "bad_club_name", "player_banned", "too_many_clubs", "quota_exceeded"],
  },

  "POST /clubs/invitation": {
    summary: "See what a code leads to",
    description: "It refuses as a join would.",
    auth: "player",
    input: codeBody,
    answer: invitation,
    errors: [...CODE_ERRORS, ...WELCOME_ERRORS],
  },

  "POST /clubs/join": {
    summary: "Join a club",
    auth: "player",
    input: codeBody,
    answer: club,
    errors: [...CODE_ERRORS, ...WELCOME_ERRORS, "quota_exceeded"],
  },

  "GET /clubs/:id": {
    summary: "Get a club",
    auth: "player",
    input: clubPath,
    answer: club,
    errors: MEMBER_ERRORS,
  },

  "GET /clubs/:id/table": {
    summary: "Get each member's ranked runs, pace and accuracy",
    auth: "player",
    input: clubPath.extend({ period: z.enum(PERIODS).default("week") }),
    answer: clubTable,
    errors: MEMBER_ERRORS,
  },

  "GET /clubs/:id/improved": {
    summary: "Rank the members by their gain in pace this week",
    auth: "player",
    input: clubPath,
    answer: improvements,
    errors: MEMBER_ERRORS,
  },

  "POST /clubs/:id/leave": {
    summary: "Leave a club",
    description: "The last to leave closes it.",
    auth: "player",
    input: clubPath,
    answer: z.object({ left: z.boolean() }),
  },

  "POST /clubs/:id/code": {
    summary: "Change a club's code",
    auth: "player",
    input: clubPath,
    answer: club,
    errors: [...OWNER_ERRORS, "quota_exceeded"],
  },

  "PUT /clubs/:id/owner": {
    summary: "Hand a club over",
    auth: "player",
    input: memberPath,
    answer: club,
    errors: [...OWNER_ERRORS, "no_such_member"],
  },

  "DELETE /clubs/:id/members/:memberId": {
    summary: "Remove a member",
    description: "It also changes the club's code, with which they could come back as a new guest.",
    auth: "player",
    input: memberPath,
    answer: club,
    errors: [...OWNER_ERRORS, "no_such_member"],
  },

  "DELETE /clubs/:id": {
    summary: "Close a club",
    auth: "player",
    input: clubPath,
    answer: z.object({ closed: z.boolean() }),
    errors: OWNER_ERRORS,
  },
} satisfies Routes;
