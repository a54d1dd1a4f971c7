import { isIPv6 } from "node:net";
import type { Request, Response } from "express";
import type { z } from "zod";
import { API_ROOT } from "../../src/protocol/api.ts";
import type { Declaration, Infer, Media } from "../../src/protocol/contract/route.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS, type RateLimitName } from "../../src/protocol/limits.ts";
import { matchesHash } from "../secrets.ts";
import type { Services } from "../services.ts";
import { parseBody, readBody } from "./body.ts";
import { deviceInBody, deviceInQuery, deviceInToken, type Caller } from "./caller.ts";
import { checkLengths } from "./lengths.ts";
import type { LimitPair } from "./rate-limiter.ts";

export interface Call<Input> extends Services {
  input: Input;
  request: Request;
  response: Response;
  /** Whom the request has been counted against. */
  caller: Caller;
  playerLimit: RateLimitName;
  forPupils?: Declaration["forPupils"];
}

type Handler<Input, Answer> = (call: Call<Input>) => Promise<Answer>;

type Handlers<Table extends Record<keyof Table, Declaration>> = {
  [Name in keyof Table]: Handler<
    Infer<Table[Name]["input"]>,
    Table[Name]["answer"] extends Media ? unknown : Infer<Table[Name]["answer"]>
  >;
};

export interface Route extends Declaration {
  method: "get" | "post" | "put" | "delete";
  path: string;
  root: string;
  limit: RateLimitName;
  playerLimit: RateLimitName;
  serve(services: Services, request: Request, response: Response): Promise<void>;
}

/** A field that a player fills in gives its own sentences. Any other fault is the app's, and only its field is named. */
export function parse<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const parsed = schema.safeParse(value, { error: () => "unworded" });
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const what = path.length > 0 ? `the "${path.join(".")}"` : "what";
  throw new Refusal(
    "bad_request",
    message.endsWith(".") ? message : `The server cannot use ${what} this app sent. Update the app and try again.`,
  );
}

/** One subscriber owns a whole IPv6 /64, so that is what is counted. */
export function addressOf(request: Request): string {
  const address = (request.ip ?? "").replace(/^::ffff:(?=.*\.)/, "");
  if (!isIPv6(address)) return address.slice(0, 45);
  const [head = [], tail = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  return [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail]
    .slice(0, 4)
    .join(":");
}

export function bearerToken(request: Request): string | undefined {
  return /^Bearer (\S+)$/i.exec(request.get("authorization") ?? "")?.[1];
}

export function takesBody({ method }: Pick<Route, "method">): boolean {
  return method === "post" || method === "put";
}

async function requireAdmin({ limiter, adminTokenHash, settings }: Services, request: Request): Promise<void> {
  checkLengths(request);
  const isRight = matchesHash(bearerToken(request) ?? "", adminTokenHash);
  const isStrong = (settings.ADMIN_TOKEN?.length ?? Infinity) >= LIMITS.strongTokenCharacters;
  if (isRight && isStrong) return;
  if (!(await limiter.guard("addressAdminFailures", addressOf(request), () => isRight)))
    throw new Refusal("bad_token", "That is not the admin token.");
}

/** Counts the request before its body is parsed, and before it is read if a token says whose it is. Gives the body's text. */
async function admit(
  { limiter }: Services,
  request: Request,
  caller: Caller,
  limits: LimitPair,
  path: string,
): Promise<string> {
  caller.device = deviceInToken(bearerToken(request));
  if (caller.device) return limiter.countCaller(limits, caller).then(() => readBody(request));
  let text = "";
  try {
    return (text = await readBody(request));
  } finally {
    caller.device = deviceInBody(text) ?? deviceInQuery(request.query);
    await limiter.countCaller(limits, caller, path);
  }
}

function route(name: string, declaration: Declaration, handle: Handler<unknown, unknown>): Route {
  const [method, path] = name.split(" ") as [string, string];
  const definition = { ...declaration, method: method.toLowerCase() as Route["method"], path };
  const { root = API_ROOT, limit = "addressRequests", playerLimit = "playerRequests" } = definition;
  return {
    ...definition,
    root,
    limit,
    playerLimit,
    async serve(services, request, response) {
      const caller: Caller = { address: addressOf(request) };
      const text = await (definition.auth === "admin"
        ? requireAdmin(services, request).then(() => readBody(request))
        : admit(services, request, caller, { player: playerLimit, address: limit }, definition.path));
      request.body = parseBody(text);
      checkLengths(request);
      const fields: unknown = takesBody(definition) ? (request.body ?? {}) : request.query;
      if (Array.isArray(fields)) throw new Refusal("bad_request", "The body must be a JSON object, not a list.");
      const input = parse(definition.input, { ...(fields as object), ...request.params });
      const { forPupils } = definition;
      const answer = await handle({ ...services, input, request, response, caller, playerLimit, forPupils });
      if (!response.headersSent) response.json(answer);
    },
  };
}

/** Gives each route of a table in the contract its handler. The compiler refuses one too few or too many. */
export function serve<Table extends Record<keyof Table, Declaration>>(
  table: Table,
  handlers: NoInfer<Handlers<Table>>,
): Route[] {
  const names = Object.keys(table) as (keyof Table & string)[];
  return names.map((name) => route(name, table[name], handlers[name] as Handler<unknown, unknown>));
}
