import { logged } from "../platform/failures.ts";
import {
  API_ROOT,
  type BackedUpRun,
  type BoardPage,
  type BoardQuery,
  type Credentials,
  type Profile,
  type PublicRun,
  type SaveRequest,
  type SubmitAnswer,
  type SubmitRequest,
  type Ticket,
} from "../protocol/api.ts";
import { Refusal, type ErrorBody } from "../protocol/errors.ts";
import { errorText, t } from "../platform/messages.ts";

const TIMEOUT_MS = 15_000;

/** The request did not get a final answer from our server, and may be made again. */
export class TryLater extends Error {
  constructor(
    /** True if the server itself failed on this request, so others may still work. */
    readonly isOwnFault = false,
    readonly retryAfterMs = 0,
    message = isOwnFault ? t("The server has a fault just now.") : t("The server cannot be reached just now."),
  ) {
    super(message);
  }
}

export interface RequestOptions {
  /** The bearer token. */
  token?: string;
  body?: object;
  /** A field that the answer must have. A captive portal answers 200 too. */
  expect: string;
}

export function queryString(query: object): string {
  const pairs = Object.entries(query).filter(([, value]) => value !== undefined);
  return pairs.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join("&");
}

/** Every call throws either a `Refusal`, which is final, or `TryLater`. */
export class Api {
  readonly root: string;

  constructor(
    origin = "",
    private readonly timeoutMs = TIMEOUT_MS,
  ) {
    this.root = origin + API_ROOT;
  }

  async tickets(player: Credentials, count: number): Promise<Ticket[]> {
    return (await this.request<{ tickets: Ticket[] }>("POST", "/start", { body: { player, count }, expect: "tickets" }))
      .tickets;
  }

  submit(body: SubmitRequest): Promise<SubmitAnswer> {
    return this.request("POST", body.challenge ? `/challenges/${body.challenge}/runs` : "/submit", {
      body,
      expect: "runId",
    });
  }

  setName(player: Credentials, name: string): Promise<Profile> {
    return this.request("PUT", "/name", { body: { player, name }, expect: "shownAs" });
  }

  backUp(player: Credentials, save: SaveRequest): Promise<unknown> {
    return this.request("PUT", `/saves/${save.record.mode}`, { body: { player, ...save }, expect: "runId" });
  }

  async backups(player: Credentials): Promise<BackedUpRun[]> {
    return (await this.as<{ saves: BackedUpRun[] }>(player, "GET", "/saves", "saves")).saves;
  }

  removeBackup(player: Credentials, mode: string, runId: string, ended: boolean): Promise<unknown> {
    return this.as(player, "DELETE", `/saves/${mode}?${queryString({ runId, ended })}`, "deleted");
  }

  /** A request that the player signs. `expect` is a field that the answer must have. */
  as<Answer>(player: Credentials, method: string, path: string, expect: string, body?: object): Promise<Answer> {
    return this.request(method, path, { token: `${player.id}.${player.secret}`, body, expect });
  }

  leaderboard(query: BoardQuery): Promise<BoardPage> {
    return this.request("GET", `/leaderboard?${queryString(query)}`, { expect: "entries" });
  }

  publicRun(player: Credentials, runId: string): Promise<PublicRun> {
    return this.as(player, "GET", `/runs/${runId}`, "record");
  }

  async request<Answer>(method: string, path: string, { token, body, expect }: RequestOptions): Promise<Answer> {
    const headers: Record<string, string> = {};
    if (token) headers.Authorization = `Bearer ${token}`; // not a message
    if (body) headers["Content-Type"] = "application/json";
    const { status, retryAfter, answer } = await this.exchange(path, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    if (status === 200 && answer?.[expect] !== undefined) return answer as Answer;

    // Only a refusal in our own words is final: anything else may come from a proxy or a portal.
    const { code, message } = (answer as Partial<ErrorBody> | null)?.error ?? {};
    if (status === 429) throw new TryLater(false, retryAfter * 1000, message && errorText({ code, message }));
    if (status >= 400 && status < 500 && code && message) throw new Refusal(code, message);
    throw new TryLater(status === 500, retryAfter * 1000);
  }

  private exchange(
    path: string,
    init: RequestInit,
  ): Promise<{ status: number; retryAfter: number; answer: Record<string, unknown> | null }> {
    return new Promise((resolve, reject) => {
      // Gecko 48 cannot abort a fetch; there it is only abandoned.
      const controller = typeof AbortController === "undefined" ? undefined : new AbortController();
      const fail = (): void => {
        clearTimeout(timer);
        controller?.abort();
        reject(new TryLater());
      };
      const timer = setTimeout(fail, this.timeoutMs);
      fetch(this.root + path, { ...init, signal: controller?.signal })
        .then(async (response) => {
          const answer = (await response.json().catch(logged("read the server's answer"))) as Record<
            string,
            unknown
          > | null;
          clearTimeout(timer);
          resolve({ status: response.status, retryAfter: Number(response.headers.get("Retry-After")) || 0, answer });
        })
        .catch(fail);
    });
  }
}
