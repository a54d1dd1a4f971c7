import type { Request, RequestHandler } from "express";
import getRawBody from "raw-body";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { BodyTooSlow, bodyTooLarge } from "./errors.ts";

/** A connection that is cut at once can lose the answer, so a sender has this long to read it. */
const LINGER_MS = 1000;
const LINGER_BYTES = 4 * LIMITS.bodyBytes;

function hasBody(request: Request): boolean {
  return request.get("transfer-encoding") !== undefined || Number(request.get("content-length")) > 0;
}

/** Node would read to its end a body that has been answered already, such as one that is refused or has no route. */
export const dropUnreadBody: RequestHandler = (request, response, next) => {
  if (!hasBody(request)) return next();
  // Node leaves alone a body that somebody has begun to read.
  request.read(0);
  response.on("finish", () => {
    let bytes = 0;
    request.on("data", (chunk: Buffer) => (bytes += chunk.length) > LINGER_BYTES && request.pause()).resume();
    if (!request.complete) setTimeout(() => request.complete || request.socket.destroy(), LINGER_MS).unref();
  });
  next();
};

function requirePlainText(request: Request): void {
  const charset = /charset="?([^\s";]+)/i.exec(request.get("content-type") ?? "")?.[1] ?? "utf-8";
  if (!/^utf-?8$/i.test(charset) || !/^identity$/i.test(request.get("content-encoding") ?? "identity"))
    throw new Refusal("unsupported_media", "Send the body as uncompressed UTF-8 JSON.");
}

/** Stops at the limit on size, or when the body falls behind the slowest pace. */
export async function readBody(request: Request): Promise<string> {
  if (!hasBody(request)) return "";
  if (request.destroyed) throw new Refusal("bad_request", "The request cannot be read.");
  if (Number(request.get("content-length")) > LIMITS.bodyBytes) throw bodyTooLarge();
  requirePlainText(request);
  const reading = getRawBody(request, { limit: LIMITS.bodyBytes, encoding: "utf-8" });
  let unspentBytes = 0;
  request.on("data", (chunk: Buffer) => (unspentBytes += chunk.length));
  let timer: NodeJS.Timeout | undefined;
  const tooSlow = new Promise<never>((_, reject) => {
    const check = (): void => {
      unspentBytes -= LIMITS.slowestBytesPerSecond;
      if (unspentBytes < 0) reject(new BodyTooSlow());
      else timer = setTimeout(check, 1000);
    };
    timer = setTimeout(check, LIMITS.arrivalSeconds * 1000);
  });
  return Promise.race([reading, tooSlow]).finally(() => clearTimeout(timer));
}

export function parseBody(text: string): object | undefined {
  if (text === "") return undefined;
  try {
    const body: unknown = JSON.parse(text);
    if (typeof body === "object" && body !== null) return body;
  } catch {
    // Refused below, like any other text that is no object.
  }
  throw new Refusal("bad_json", "The body is not a JSON object.");
}
