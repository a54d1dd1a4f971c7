import { z } from "zod";
import type { PublicRun, StandingsAnswer } from "../../src/protocol/api.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { route, type Route } from "../http/route.ts";
import { hexId } from "../http/shapes.ts";
import { asCaller, claimedDevice, register, viewerOf } from "../players/identity.ts";
import { SEED_ERRORS } from "./claim.ts";
import { findRankedRun, isSealed } from "./ranked-run.ts";
import { publicRun, RECORD_ERRORS, runStanding, submitAnswer, ticket } from "./shapes.ts";
import { readStandings } from "./standings.ts";
import { submit, submitInput } from "./submit.ts";
import { issueTicket } from "./tickets.ts";

export const runRoutes: Route[] = [
  route({
    method: "post",
    path: "/start",
    summary: "Get tickets for new runs",
    auth: "player",
    input: z.object({ count: z.int().min(1).max(LIMITS.ticketsPerRequest).default(1) }),
    limit: "addressTickets",
    answer: z.object({ tickets: z.array(ticket) }),
    async handle(call) {
      const device = await claimedDevice(call);
      await register(call.db, device);
      return {
        tickets: Array.from({ length: call.input.count }, () => issueTicket(call.ticketKey, device.id, call.now())),
      };
    },
  }),

  route({
    method: "post",
    path: "/submit",
    summary: "Send a finished run, to be replayed and ranked",
    description: "Sending a run again returns its first answer, even after signing out.",
    auth: "player",
    input: submitInput,
    limit: "addressReplays",
    playerLimit: "playerReplays",
    answer: submitAnswer,
    errors: [
      ...RECORD_ERRORS,
      ...SEED_ERRORS,
      "bad_name",
      "self_seeded_off",
      "not_found",
      "unranked_mode",
      "unfinished_run",
      "not_a_win",
      "score_too_low",
      "run_id_used",
      "quota_exceeded",
    ],
    handle: submit,
  }),

  route({
    method: "post",
    path: "/standings",
    summary: "Ask how runs stand now",
    auth: "player",
    input: z.object({ runs: z.array(z.object({ runId: hexId, recordHash: hexId.optional() })).max(LIMITS.pageSize) }),
    answer: z.object({ standings: z.array(runStanding).describe("In the order asked.") }),
    async handle(call): Promise<StandingsAnswer> {
      const { runs } = call.input;
      return { standings: await asCaller(call, (tx, playerId, { id }) => readStandings(tx, playerId, id, runs)) };
    },
  }),

  route({
    method: "get",
    path: "/runs/:id",
    summary: "Get a ranked run",
    description: "Another player's daily run opens when its board closes.",
    auth: "optionalPlayer",
    input: z.object({ id: hexId }),
    answer: publicRun,
    errors: ["not_found", "board_still_open"],
    async handle(call): Promise<PublicRun> {
      const run = await findRankedRun(call.db, call.input.id);
      if (!run) throw new Refusal("not_found", "No ranked run has this id.");
      if (isSealed(run, call.now()) && (await viewerOf(call)) !== run.playerId)
        throw new Refusal("board_still_open", "Other players' daily runs open when that day's board closes.");
      return { runId: run.endingId, name: run.name, score: run.score, record: run.record };
    },
  }),
];
