import { z } from "zod";
import { dayOfSeed } from "../../src/core/engine/daily-seed.ts";
import { TICK_MS, type RunRecord } from "../../src/core/engine/record.ts";
import { modeNamed } from "../../src/core/modes.ts";
import { runClaim } from "../../src/protocol/contract/runs.ts";
import { isRealDay } from "../../src/protocol/days.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { selfSeed } from "../../src/protocol/seeds.ts";
import type { Services } from "../services.ts";
import { checkTicket, SELF_SEEDED_MS } from "./tickets.ts";

// A phone's clock may run a little fast, and API processes' clocks may differ.
const CLOCK_RATE_ALLOWANCE = 1.01;
const CLOCK_SKEW_MS = 2000;

export interface SeedOrigin {
  isSelfSeeded: boolean;
  /** A daily run's date. */
  day: string | null;
}

/** Refuses a record whose seed the device had no right to. It costs no replay. */
export function checkSeed(
  { ticketKey, now }: Services,
  deviceId: string,
  { runId, ticket }: z.infer<typeof runClaim>,
  record: RunRecord,
): SeedOrigin {
  if (modeNamed(record.mode).seedSource === "day") {
    const day = dayOfSeed(record.seed);
    if (day === null || !isRealDay(day))
      throw new Refusal("bad_seed", "The run's seed is not that of any daily challenge.");
    return { isSelfSeeded: false, day };
  }
  if (ticket === undefined) {
    if (record.seed !== selfSeed(deviceId, runId))
      throw new Refusal(
        "bad_seed",
        "The run's seed does not follow from this player and run id, and it has no ticket.",
      );
    return { isSelfSeeded: true, day: null };
  }
  const issuedAtMs = checkTicket(ticketKey, deviceId, { runId, seed: record.seed, token: ticket });
  const ticketAgeMs = now() - issuedAtMs;
  if (record.ticks * TICK_MS > ticketAgeMs * CLOCK_RATE_ALLOWANCE + CLOCK_SKEW_MS) {
    throw new Refusal("faster_than_time", "The run is longer than the time since its ticket was issued.");
  }
  return { isSelfSeeded: issuedAtMs === SELF_SEEDED_MS, day: null };
}
