import type { SubmitAnswer } from "../protocol/api.ts";
import type { Claim } from "../storage/current-run.ts";
import type { FinishedRun } from "../storage/history.ts";
import type { Api, Caller } from "./api.ts";

/** Sends a run to its challenge if it has one, or else to its board. */
export function submitRun(
  api: Api,
  { runId, endingOf = runId, record, ghost }: FinishedRun,
  { ticket, startedBy }: Claim,
  caller: Caller,
): Promise<SubmitAnswer> {
  return ghost?.challenge
    ? api.call("POST /challenges/:id/runs", { id: ghost.challenge, runId: endingOf, record }, caller)
    : api.call("POST /submit", { runId: endingOf, ticket, startedBy, record }, caller);
}
