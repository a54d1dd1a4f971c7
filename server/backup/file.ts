import { createReadStream, createWriteStream } from "node:fs";
import { copyFile, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { contentsOf, fill, type Piece } from "../db/contents.ts";
import { queryOne, type Database, type Queryable } from "../db/database.ts";
import { renewEpoch } from "../db/shared-secrets.ts";

// A backup is gzipped lines of JSON: this header, and then the pieces. Gzip's own checksum shows damage.
const FORMAT = "t9-wizard-backup";
const VERSION = 1;
const TOO_NEW = "The backup was made by a newer version of T9 Wizard. Update, then restore it.";
const header = z.object({ format: z.literal(FORMAT), version: z.number(), migrations: z.array(z.string()) });
const piece = z.union([
  z.object({ table: z.string(), count: z.number(), rows: z.string() }),
  z.object({ sequence: z.string(), value: z.string() }),
]);

async function appliedMigrations(db: Queryable): Promise<string[]> {
  if (!(await queryOne(db, "select 1 where to_regclass('migrations') is not null"))) return [];
  return (await db.query<{ name: string }>("select name from migrations order by name")).map(({ name }) => name);
}

/** The file appears only once it is whole. It holds secrets, so only its owner may read it. */
export async function writeBackup(db: Database, file: string): Promise<void> {
  const migrations = await appliedMigrations(db);
  if (migrations.length === 0) throw new Error("The database is empty: no server has been started on it.");
  const part = `${file}.part`;
  try {
    await db.transaction((tx) =>
      pipeline(
        async function* () {
          yield `${JSON.stringify({ format: FORMAT, version: VERSION, migrations })}\n`;
          for await (const each of contentsOf(tx)) yield `${JSON.stringify(each)}\n`;
        },
        createGzip({ level: 3 }),
        createWriteStream(part, { mode: 0o600, flush: true }),
      ),
    );
    await rename(part, file);
  } finally {
    await rm(part, { force: true });
  }
}

async function* linesOf(file: string): AsyncGenerator<unknown> {
  const input = createGunzip();
  const lines = createInterface({ input });
  createReadStream(file)
    .on("error", (error) => input.destroy(error))
    .pipe(input);
  try {
    for await (const line of lines) yield JSON.parse(line);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new Error(
      code?.startsWith("E")
        ? `Cannot read ${file}: ${code}.`
        : `${file} is cut off, damaged, or not a T9 Wizard backup (${message}). Nothing was restored.`,
      { cause },
    );
  } finally {
    input.destroy();
  }
}

/** The rows fit the schema that they were saved under, so the later migrations must wait for them. */
async function migrateAsFar(db: Database, folder: string, names: string[]): Promise<void> {
  const known = await readdir(folder);
  if (names.some((name) => !known.includes(`${name}.sql`))) throw new Error(TOO_NEW);
  if ((await appliedMigrations(db)).length > names.length)
    throw new Error(
      "The backup is older than the tables of the database to fill. Give one on which no server has been started.",
    );
  const subset = await mkdtemp(join(tmpdir(), "t9-migrations-"));
  try {
    for (const name of names) await copyFile(join(folder, `${name}.sql`), join(subset, `${name}.sql`));
    await db.migrate(subset);
  } finally {
    await rm(subset, { recursive: true });
  }
}

/** All of it or none. Returns the number of rows. */
export async function restoreBackup(db: Database, file: string, migrationsFolder: string): Promise<number> {
  const lines = linesOf(file);
  const head = header.safeParse((await lines.next()).value).data;
  if (!head) throw new Error(`${file} is not a T9 Wizard backup.`);
  if (head.version > VERSION) throw new Error(TOO_NEW);
  await migrateAsFar(db, migrationsFolder, head.migrations);
  async function* pieces(): AsyncGenerator<Piece> {
    for await (const line of lines) {
      const { data } = piece.safeParse(line);
      if (!data) throw new Error(`${file} has a line that no backup has. Nothing was restored.`);
      yield data;
    }
  }
  const count = await db.transaction(async (tx) => {
    const filled = await fill(tx, pieces());
    // A backup from before there was an epoch gets one from the migrations.
    await renewEpoch(tx);
    return filled;
  });
  await db.migrate(migrationsFolder);
  return count;
}
