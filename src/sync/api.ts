import { API_ROOT, type Credentials } from "../protocol/api.ts";
import type { AnswerOf, InputOf, RouteName } from "../protocol/contract/index.ts";
import { TryLater } from "./try-later.ts";

const TIMEOUT_MS = 15_000;

/** With `account`, an account's id or "guest", the server refuses the request if the device is no longer that. */
export type Caller = Credentials & { account?: string };

export class Api {
  readonly root: string;

  constructor(
    origin = "",
    readonly timeoutMs = TIMEOUT_MS,
  ) {
    this.root = origin + API_ROOT;
  }

  /**
   * Calls a route, as in `api.call("GET /runs/:id", { id }, player)`. What the path does not take of `input` is the
   * query or the body. It rejects with a `Refusal`, which is final, or with `TryLater`.
   */
  async call<Name extends RouteName>(
    name: Name,
    input: InputOf<Name>,
    caller?: Caller | { token: string },
  ): Promise<AnswerOf<Name>> {
    // The menu makes no request, so it is spared that code.
    const { request } = await import("./request.ts").catch((cause: unknown) => {
      throw Object.assign(new TryLater(), { cause });
    });
    const token =
      caller &&
      ("token" in caller ? caller.token : [caller.id, caller.secret, caller.account].filter(Boolean).join("."));
    return request(this, name, input, token) as Promise<AnswerOf<Name>>;
  }
}
