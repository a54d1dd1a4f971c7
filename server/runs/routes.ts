import { RUN_ROUTES } from "../../src/protocol/contract/runs.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { serve } from "../http/route.ts";
import { asCaller, claimedDevice, register, viewerOf } from "../players/identity.ts";
import { findRankedRun, isSealed } from "./ranked-run.ts";
import { readStandings } from "./standings.ts";
import { submit } from "./submit.ts";
import { issueTicket } from "./tickets.ts";

export const runRoutes = serve(RUN_ROUTES, {
  async "POST /start"(call) {
    const device = await claimedDevice(call);
    await register(call.db, device);
    return {
      tickets: Array.from({ length: call.input.count }, () => issueTicket(call.ticketKey, device.id, call.now())),
    };
  },

  "POST /submit": submit,

  async "POST /standings"(call) {
    const { runs } = call.input;
    return { standings: await asCaller(call, (tx, playerId, { id }) => readStandings(tx, playerId, id, runs)) };
  },

  async "GET /runs/:id"(call) {
    const run = await findRankedRun(call.db, call.input.id);
    if (!run) throw new Refusal("not_found", "No ranked run has this id.");
    if (isSealed(run, call.now()) && (await viewerOf(call)) !== run.playerId)
      throw new Refusal("board_still_open", "Other players' daily runs open when that day's board closes.");
    return { runId: run.endingId, name: run.name, score: run.score, record: run.record };
  },
});
