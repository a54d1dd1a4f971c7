import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { RecordError } from "../../src/core/engine/record.ts";
import { ERROR_STATUS, Refusal, type ErrorBody, type ErrorCode } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { DatabaseUnavailable } from "../db/database.ts";

const RETRY_SECONDS = 5;
/** A handler may have described the answer that it then failed to give. */
const CONTENT_HEADERS = ["Accept-Ranges", "Content-Encoding", "Content-Range", "Content-Type", "ETag", "Last-Modified"];

export function unavailable(): Refusal {
  return new Refusal("unavailable", "The leaderboard's database is not available. Try again soon.", RETRY_SECONDS);
}

export function serverFault(): Refusal {
  return new Refusal("internal", "The server failed. Try again later.");
}

export function bodyTooLarge(): Refusal {
  return new Refusal("body_too_large", `A request may be at most ${LIMITS.bodyBytes / 1024} KB.`);
}

/** It is answered in plain text, since an app takes a refusal in JSON as final, and a stalled run must be sent again. */
export class BodyTooSlow extends Error {
  constructor() {
    super("The request's body came too slowly. Send it again.");
  }
}

export function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  if (error instanceof RecordError) return new Refusal(error.code, error.message);
  if (error instanceof DatabaseUnavailable) return unavailable();
  const { code, hint, message, status } = error as {
    code?: string;
    hint?: ErrorCode;
    message: string;
    status?: number;
  };
  if (code === "T9000" && hint) return new Refusal(hint, message);
  if (status === 413) return bodyTooLarge();
  if (status && status < 500) return new Refusal("bad_request", "The request cannot be read.");
  return null;
}

export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: Error, _request, response, next) => {
    if (error instanceof BodyTooSlow) return void response.status(408).type("text").send(error.message);
    const known = asRefusal(error);
    // Only these two fields: a database error's detail can quote a row.
    if (!known) log.error({ error: error.message, stack: error.stack }, "request failed");
    if (error instanceof DatabaseUnavailable) log.warn({ error: error.message }, "the database is not available");
    if (response.headersSent) return next(error);
    const { code, message, retryAfterSeconds } = known ?? serverFault();
    for (const header of CONTENT_HEADERS) response.removeHeader(header);
    response.set("Cache-Control", "no-store");
    if (retryAfterSeconds) response.set("Retry-After", String(retryAfterSeconds));
    response.locals.errorCode = code;
    response.status(ERROR_STATUS[code]).json({ error: { code, message } } satisfies ErrorBody);
  };
}
