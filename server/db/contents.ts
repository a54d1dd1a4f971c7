import { queryOne, type Queryable } from "./database.ts";

/** Some rows of a table as a JSON list, or where a sequence stands. */
export type Piece = { table: string; count: number; rows: string } | { sequence: string; value: string };

/** The runner's own, and counts that triggers make again as the entries and runs arrive. */
const NOT_COPIED = ["migrations", "board_bands", "board_ties", "run_totals"];

/** Parents before children. An unlogged table holds nothing that is worth keeping. */
async function tablesOf(db: Queryable): Promise<string[]> {
  const found = await db.query<{ name: string; parents: string }>(
    `select relname as name, coalesce((
       select string_agg(confrelid::regclass::text, ' ') from pg_constraint where conrelid = t.oid and confrelid not in (0, t.oid)
     ), '') as parents
     from pg_class t where relkind = 'r' and relpersistence = 'p' and relnamespace = current_schema()::regnamespace order by relname`,
  );
  const ordered = new Set<string>();
  const add = (table: string): void => {
    for (const parent of found.find(({ name }) => name === table)!.parents.match(/\S+/g) ?? []) add(parent);
    ordered.add(table);
  };
  for (const { name } of found) if (!NOT_COPIED.includes(name)) add(name);
  return [...ordered];
}

/** All that the database holds at one moment. `tx` must be a transaction that has done nothing yet. */
export async function* contentsOf(tx: Queryable): AsyncGenerator<Piece> {
  await tx.query("set transaction isolation level repeatable read read only");
  for (const table of await tablesOf(tx)) {
    await tx.query(`declare copying cursor for select to_json(t)::text as row from ${table} t`);
    for (let rows; (rows = await tx.query<{ row: string }>("fetch 200 from copying")).length > 0;)
      yield { table, count: rows.length, rows: `[${rows.map(({ row }) => row).join()}]` };
    await tx.query("close copying");
  }
  yield* await tx.query<Piece>(
    "select sequencename as sequence, last_value::text as value from pg_sequences where schemaname = current_schema() and last_value is not null and sequencename <> 'migrations_id_seq'",
  );
}

/** Fills a migrated database that has no players. Returns the number of rows. */
export async function fill(tx: Queryable, pieces: AsyncIterable<Piece>): Promise<number> {
  if (await queryOne(tx, "select 1 from players limit 1"))
    throw new Error("The database to fill already has players. Give an empty one.");
  const tables = await tablesOf(tx);
  for (const table of [...tables].reverse()) await tx.query(`delete from ${table}`);
  let count = 0;
  for await (const piece of pieces) {
    if ("sequence" in piece)
      await tx.query("select setval($1::text::regclass, $2::text::bigint)", [piece.sequence, piece.value]);
    else if (!tables.includes(piece.table))
      throw new Error(`The database has no table ${JSON.stringify(piece.table)}.`);
    else {
      await tx.query(
        `insert into ${piece.table} overriding system value select * from json_populate_recordset(null::${piece.table}, $1::text::json)`,
        [piece.rows],
      );
      count += piece.count;
    }
  }
  return count;
}
