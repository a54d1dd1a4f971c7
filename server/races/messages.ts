import { z } from "zod";
import { RACE_KINDS } from "../../src/core/liverace/points.ts";
import { RACE_TICKS } from "../../src/core/liverace/rules.ts";
import { LANGUAGES } from "../../src/core/quest/setup.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { RACE_LIMITS, type DeviceMessage } from "../../src/protocol/races.ts";
import { parse } from "../http/route.ts";
import { credentials } from "../players/identity.ts";

const CODE_RULE = `A race's code has ${RACE_LIMITS.codeDigits} digits.`;

const deviceMessage: z.ZodType<DeviceMessage> = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("join"),
    player: credentials.strict(),
    code: z.string(CODE_RULE).regex(new RegExp(`^\\d{${RACE_LIMITS.codeDigits}}$`), CODE_RULE),
    language: z.enum(LANGUAGES).optional(),
  }),
  z.strictObject({ type: z.literal("kind"), kind: z.enum(RACE_KINDS) }),
  z.strictObject({ type: z.literal("words"), language: z.enum(LANGUAGES).nullable() }),
  z.strictObject({ type: z.literal("start") }),
  z.strictObject({ type: z.literal("again") }),
  z.strictObject({ type: z.literal("leave") }),
  z.strictObject({
    type: z.literal("keys"),
    round: z.string().max(32),
    inputs: z.string(),
    ticks: z.int().min(0).max(RACE_TICKS),
  }),
]);

export function readMessage(text: string): DeviceMessage {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal("bad_json", "The message is not JSON.");
  }
  return parse(deviceMessage, value);
}
