import type { Api } from "../../src/sync/api.ts";

// The type check is this test: it fails if a line under `@ts-expect-error` compiles. Nothing here is run.

export async function calls(api: Api, id: string): Promise<number> {
  await api.call("POST /start", {});
  await api.call("GET /history", { limit: 5 });
  await api.call("DELETE /saves/:mode", { mode: "quest", runId: id, ended: true });

  // @ts-expect-error There is no such route.
  await api.call("GET /run/:id", { id });
  // @ts-expect-error It answers with a picture.
  await api.call("GET /stories/:id/portrait", { id });
  // @ts-expect-error The path's field is missing.
  await api.call("GET /runs/:id", {});
  // @ts-expect-error The query's field is a number.
  await api.call("GET /history", { limit: "5" });
  // @ts-expect-error The period is not one of the choices.
  await api.call("GET /clubs/:id/table", { id, period: "year" });
  // @ts-expect-error The body's field is misspelt.
  await api.call("POST /start", { cuont: 2 });
  // @ts-expect-error The route takes nothing.
  await api.call("GET /me", { id });
  // @ts-expect-error That is no record.
  await api.call("POST /submit", { runId: id, record: "keys" });

  const run = await api.call("GET /runs/:id", { id });
  // @ts-expect-error The answer has no such field.
  return run.rank ?? run.score;
}
