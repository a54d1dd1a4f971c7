import { logged } from "../platform/failures.ts";
import { errorText } from "../platform/messages.ts";
import { Refusal, type ErrorBody } from "../protocol/errors.ts";
import { queryString } from "../protocol/query.ts";
import type { RouteName } from "../protocol/contract/index.ts";
import { ANSWER_FIELDS } from "../protocol/answer-fields.generated.ts";
import type { CheckedRoute } from "./answer-checks.ts";
import { TryLater } from "./try-later.ts";

interface Exchange {
  status: number;
  retryAfterMs: number;
  answer: Record<string, unknown> | null | undefined;
}

function exchange(url: string, init: RequestInit, timeoutMs: number): Promise<Exchange> {
  return new Promise((resolve, reject) => {
    // Gecko 48 cannot abort a fetch; there it is only abandoned.
    const controller = typeof AbortController === "undefined" ? undefined : new AbortController();
    const fail = (): void => {
      clearTimeout(timer);
      controller?.abort();
      reject(new TryLater());
    };
    const timer = setTimeout(fail, timeoutMs);
    fetch(url, { ...init, signal: controller?.signal })
      .then(async (response) => {
        const answer = (await response.json().catch(logged("read the server's answer"))) as Exchange["answer"];
        clearTimeout(timer);
        const retryAfterMs = (Number(response.headers.get("Retry-After")) || 0) * 1000;
        resolve({ status: response.status, retryAfterMs, answer });
      })
      .catch(fail);
  });
}

/** The routes whose answers the device stores or plays. A mode checks those of its own routes. */
const CHECKED: Record<CheckedRoute, true> = {
  "GET /challenges/:id": true,
  "GET /saves": true,
  "GET /leaderboard": true,
  "GET /runs/:id": true,
};

const isChecked = (name: RouteName): name is CheckedRoute => name in CHECKED;

/** A damaged answer counts as the server's fault, so what the device has already stays. */
async function checkAnswer(name: CheckedRoute, answer: unknown): Promise<void> {
  const { findFault } = await import("./answer-checks.ts").catch((cause: unknown) => {
    throw Object.assign(new TryLater(), { cause });
  });
  const fault = findFault(name, answer);
  if (fault === undefined) return;
  logged(`use the answer to ${name}`)(fault);
  throw new TryLater("fault");
}

export async function request(
  { root, timeoutMs }: { root: string; timeoutMs: number },
  name: RouteName,
  input: object,
  token?: string,
): Promise<unknown> {
  const [method, pattern] = name.split(" ") as [string, string];
  const fields: Record<string, unknown> = { ...input };
  const path = pattern.replace(/:(\w+)/g, (_, field: string) => {
    const value = encodeURIComponent(String(fields[field]));
    delete fields[field];
    return value;
  });
  const body = /^P/.test(method) ? JSON.stringify(fields) : undefined;
  const query = body ? "" : queryString(fields);
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`; // not a message
  if (body) headers["Content-Type"] = "application/json";

  // Passwords are hashed a few at a time, so a whole school that signs in at once stands in a queue.
  const patienceMs = "password" in fields ? timeoutMs * 8 : timeoutMs;
  const url = root + path + (query && `?${query}`);
  const { status, retryAfterMs, answer } = await exchange(url, { method, headers, body }, patienceMs);
  const ours = answer?.[ANSWER_FIELDS[name]];
  if (status === 200 && ours !== undefined) {
    // A new player's first sync finds no backups, and so does not download valibot.
    const isEmptyList = Array.isArray(ours) && ours.length === 0;
    if (isChecked(name) && !isEmptyList) await checkAnswer(name, answer);
    return answer;
  }

  // Only a refusal in our own words is final: anything else may come from a proxy or a portal.
  const { code, message } = (answer as Partial<ErrorBody> | null)?.error ?? {};
  if (status === 429) throw new TryLater("busy", retryAfterMs, message && errorText({ code, message }));
  if (status >= 400 && status < 500 && code && message) throw new Refusal(code, message);
  throw new TryLater(status === 500 ? "fault" : "unreachable", retryAfterMs);
}
