import { z } from "zod";
import { RACE_GAME_NAMES } from "../../core/liverace/games.ts";
import { RACE_KINDS } from "../../core/liverace/points.ts";
import { RACE_TICKS } from "../../core/liverace/rules.ts";
import { LANGUAGES } from "../../core/quest/setup.ts";
import { ERROR_STATUS, type ErrorCode } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { count, credentials, hexId } from "./fields.ts";

export const CODE_RULE = `A race's code has ${LIMITS.raceCodeDigits} digits.`;

export const deviceMessage = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("join"),
    player: credentials.strict(),
    code: z.string(CODE_RULE).regex(new RegExp(`^\\d{${LIMITS.raceCodeDigits}}$`), CODE_RULE),
    language: z.enum(LANGUAGES).optional(),
  }),
  z.strictObject({ type: z.literal("kind"), kind: z.enum(RACE_KINDS) }),
  // One language for everybody, or null for each player's own.
  z.strictObject({ type: z.literal("words"), language: z.enum(LANGUAGES).nullable() }),
  z.strictObject({ type: z.literal("start") }),
  z.strictObject({ type: z.literal("again") }),
  z.strictObject({ type: z.literal("leave") }),
  // The inputs since the last batch on this socket, and the ticks played in all.
  z.strictObject({
    type: z.literal("keys"),
    round: z.string().max(32),
    inputs: z.string(),
    ticks: z.int().min(0).max(RACE_TICKS),
  }),
]);

const seat = z.object({
  seat: count,
  kind: z.enum(["player", "replay", "bot"]),
  name: z.string().nullable().describe("Null for a bot, and for a teacher."),
  isWatching: z.boolean().describe("A class's teacher, who starts each round and races in none."),
  state: z
    .enum(["waiting", "racing", "finished", "out", "left", "dropped"])
    .describe(
      "`waiting`: not in this round. `out`: lost the last life. `dropped`: the end of the run has not come, and the podium is up.",
    ),
  isPresent: z.boolean(),
  isReady: z.boolean().describe("Wants to be in the next round."),
  setup: z
    .string()
    .describe("This seat's words in the round under way or last raced, as in `es 0` for Quest and `es` for Sprint."),
  nextSetup: z.string().describe("Its words in the next round."),
  isLate: z.boolean().describe("The run's end came after the podium was first shown."),
  isInhuman: z
    .boolean()
    .describe("The keys were too quick or too even for a person. The seat has no points and no place."),
  usualPace: z.number().nullable(),
  ticks: count,
  score: count,
  points: z.number(),
  track: z.array(z.number()).nullable().describe("A replay's or a bot's points through the race."),
});

export const room = z.object({
  code: z.string(),
  game: z.enum(RACE_GAME_NAMES),
  nextKind: z.enum(RACE_KINDS),
  isPublic: z.boolean().describe("Made by “Race now”. It starts by itself, and holds one round."),
  isOfClub: z.boolean(),
  isOfClass: z.boolean(),
  list: z
    .object({ name: z.string(), words: z.string().describe("With a space between.") })
    .nullable()
    .describe("A class's list, typed in place of Sprint's words. A run's setup is then its seat's, a bar, and these."),
  season: count,
  setup: z.string().describe("The words of whoever opened the room, and of a device that asks for none."),
  sharedSetup: z.string().nullable().describe("Set if the host has chosen these words for everybody."),
  seed: hexId.nullable().describe("Of the round under way or last raced."),
  kind: z.enum(RACE_KINDS),
  seats: z.array(seat),
});

export const racerPoints = z.tuple([count, count, z.number()]).describe("A seat, its ticks and its points.");

const raceMs = z
  .number()
  .nullable()
  .describe("Since the round's start: negative in the countdown, and null before the first.");

export const serverMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("room"), room, you: count, raceMs, publicUrl: z.string().optional() }),
  z.object({ type: z.literal("beat"), raceMs }),
  z.object({ type: z.literal("standings"), of: z.array(racerPoints) }),
  z.object({
    type: z.literal("refused"),
    code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
    message: z.string(),
    isFinal: z.boolean(),
  }),
]);
