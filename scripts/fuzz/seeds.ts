import { readFileSync } from "node:fs";
import type { ApiDescription } from "../../server/http/openapi.ts";
import type { RunningServer } from "../../server/server.ts";
import { SHIPPED_STORIES } from "../../src/core/ward/stories/index.ts";
import type { ProfileWithCode } from "../../src/protocol/accounts.ts";
import { API_ROOT, type SubmitRequest } from "../../src/protocol/api.ts";
import type { Club } from "../../src/protocol/clubs.ts";
import { botPlayer, botRun } from "../bot-run.ts";
import { operationsOf } from "../harness/described.ts";
import { classCaller, seedClass } from "./class-seeds.ts";

export const ADMIN_TOKEN = "token-for-fuzzing";
const PASSWORD = "correct horse";
const STORY_DAY = "2026-01-01";

type Values = Record<string, unknown>;

/** A token, and a request that succeeds with it. The parts are named as in a Schemathesis case. */
interface Seed {
  token: string;
  parts: { path_parameters: Values; query: Values; body?: Values };
}

/** These end a session or change a club, so each has an account and a club to itself. */
const NEEDS_OWN = /^DELETE .*\/(me|session|devices|clubs)|\/account\/|\/clubs\/\{id\}\/(leave|code|owner)/;
const NEEDS_GUEST = /^POST .*\/(account|session|recover|join)$/;

function tokenOf(name: string): string {
  const { id, secret } = botPlayer(name);
  return `${id}.${secret}`;
}

async function send<Answer>(url: string, token: string, method: string, path: string, body: object): Promise<Answer> {
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(url + API_ROOT + path, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`Seeding ${method} ${path} failed: ${await response.text()}`);
  return (await response.json()) as Answer;
}

/** An account that owns a club with one more member. Gives the fields that name them. */
async function seedAccount(url: string, username: string): Promise<Values & { clubId: string }> {
  const [token, login] = [tokenOf(username), { username, password: PASSWORD }];
  const { recoveryCode } = await send<ProfileWithCode>(url, token, "POST", "/account", login);
  const { id, code } = await send<Club>(url, token, "POST", "/clubs", { name: "Owls" });
  const { members } = await send<Club>(url, tokenOf(`friend of ${username}`), "POST", "/clubs/join", { code });
  return { ...login, newPassword: PASSWORD, recoveryCode, clubId: id, code, memberId: members[1]!.memberId };
}

async function runOf(player: string, run: string, retire: boolean, seed?: string): Promise<SubmitRequest> {
  const ticket = seed === undefined ? undefined : { runId: seed, seed, token: "" };
  return (await botRun({ player, run, ticket, errorRate: 0.01, until: ({ tick }) => tick >= 6000, retire })).request;
}

/** Fills the server, and gives each operation its seed. */
export async function seedOperations(
  { url, db }: RunningServer,
  description: ApiDescription,
): Promise<Record<string, Seed>> {
  // Far from the numbers that a moderator's fuzzed ban would name.
  await db.query("select setval(pg_get_serial_sequence('players', 'id'), 7391846205)");
  await db.query(
    "insert into stories (day, story, portrait, portrait_type) values ($1, $2::text::jsonb, $3, 'image/png')",
    [STORY_DAY, JSON.stringify({ ...SHIPPED_STORIES[0], id: STORY_DAY }), readFileSync("public/icons/icon-192.png")],
  );
  const ann = await seedAccount(url, "ann");
  const [ranked, unsent, saved] = [
    await runOf("ann", "1", true),
    await runOf("ann", "2", true),
    await runOf("ann", "3", false),
  ];
  const answer = await runOf("bob", "1", true, ranked.record.seed);
  await send(url, tokenOf("ann"), "POST", "/submit", { ...ranked, name: "Ann" });
  await send(url, tokenOf("ann"), "PUT", "/saves/campaign", saved);
  await send(url, tokenOf("bob"), "PUT", "/name", { name: "Bob" });
  await send(url, tokenOf("bob"), "POST", `/challenges/${ranked.runId}/runs`, answer);
  const decision = await send<Values>(url, ADMIN_TOKEN, "POST", "/admin/decisions", {
    action: "denyName",
    subject: "Bob",
  });

  const entry = { runId: ranked.runId, finishedAt: 0, localDay: STORY_DAY, record: ranked.record };
  const shared = {
    ...unsent,
    id: ranked.runId,
    name: "Ann",
    mode: "campaign",
    text: "cat",
    runs: [entry],
    entries: [entry],
  };
  const particular: [RegExp, Values][] = [
    [/saves/, { ...saved }],
    [/^DELETE .*saves/, { mode: "quest" }],
    [/challenges.*runs/, { ...answer }],
    [/synced/, { entries: [{ kind: "huntList", key: "a", revision: 1, value: {} }] }],
    [/stories/, { id: STORY_DAY }],
    [/decisions/, { ...decision, action: "approveName", subject: "Ann" }],
    [/^POST .*account$/, { username: "newcomer" }],
  ];

  const seeds: Record<string, Seed> = {};
  for (const [index, [name, { parameters, requestBody, security }]] of operationsOf(description).entries()) {
    const isOfClass = name.includes("/classes");
    const owner = isOfClass || NEEDS_OWN.test(name) ? `owner${index}` : "ann";
    const account = owner === "ann" ? ann : await seedAccount(url, owner);
    const values: Values = { ...shared, ...account, ...(name.includes("clubs") && { id: account.clubId }) };
    for (const [pattern, more] of particular) if (pattern.test(name)) Object.assign(values, more);
    if (isOfClass) Object.assign(values, await seedClass(url, owner, name));
    const caller = isOfClass ? classCaller(owner, name) : NEEDS_GUEST.test(name) ? `guest${index}` : owner;
    const pick = (fields: string[]): Values => Object.fromEntries(fields.map((field) => [field, values[field]]));
    const neededIn = (place: string): Values =>
      pick(parameters.filter((each) => each.in === place && each.required).map((each) => each.name));
    const optional = /pupil\/session/.test(name)
      ? ["code", "pupilId", "pictures"]
      : /work\/\{/.test(name)
        ? ["listId"]
        : [];
    const body = requestBody && pick([...(Object.values(requestBody.content)[0]!.schema.required ?? []), ...optional]);
    seeds[name] = {
      token: security.some((way) => "admin" in way) ? ADMIN_TOKEN : tokenOf(caller),
      parts: { path_parameters: neededIn("path"), query: neededIn("query"), body },
    };
  }
  return seeds;
}
