import { t } from "../platform/messages.ts";

/** The request did not get a final answer from our server, and may be made again. */
export class TryLater extends Error {
  constructor(
    /** `fault`: the server failed on this request. `busy`: it asked for a wait. After either, other requests may work. */
    readonly reason: "unreachable" | "fault" | "busy" = "unreachable",
    readonly retryAfterMs = 0,
    message = reason === "fault" ? t("The server has a fault just now.") : t("The server cannot be reached just now."),
  ) {
    super(message);
  }
}

/** Words a server that gives no answer in terms of what the player asked for. */
export function needing<Answer>(sentence: string, request: Promise<Answer>): Promise<Answer> {
  return request.catch((error: unknown) => {
    throw error instanceof TryLater && error.reason === "unreachable"
      ? new TryLater(error.reason, error.retryAfterMs, sentence)
      : error;
  });
}
