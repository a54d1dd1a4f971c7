import { CLASS_LIMITS } from "../../src/protocol/class-limits.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import type { Call } from "../http/route.ts";
import type { Device } from "../players/identity.ts";
import { randomCode } from "../secrets.ts";

const GUESSES = { player: "playerClassGuesses", address: "addressClassGuesses" } as const;

export async function unusedCode(tx: Queryable): Promise<string> {
  for (;;) {
    const code = randomCode(CLASS_LIMITS.codeDigits);
    if (!(await queryOne(tx, "select 1 from classes where code = $1", [code]))) return code;
  }
}

/** The id of the class that `sql` finds. Only a miss counts against the caller, so a school can type one code all day. */
export async function guessClass(
  { limiter, db, caller }: Call<unknown>,
  device: Device,
  sql: string,
  values: unknown[],
): Promise<string | undefined> {
  let found: { id: string } | undefined;
  await limiter.guardCaller(GUESSES, { ...caller, device }, async () => !!(found = await queryOne(db, sql, values)));
  return found?.id;
}
