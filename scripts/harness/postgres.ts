import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";
import { freePort } from "./server-process.ts";

const DEBIAN_FOLDER = "/usr/lib/postgresql";

/** The folder that holds `initdb`, if Postgres is installed. */
export function postgresPrograms(): string | undefined {
  const debian = existsSync(DEBIAN_FOLDER)
    ? readdirSync(DEBIAN_FOLDER).map((version) => join(DEBIAN_FOLDER, version, "bin"))
    : [];
  return [...(process.env.PATH ?? "").split(delimiter), ...debian].find((folder) => existsSync(join(folder, "initdb")));
}

/** A throwaway Postgres server on loopback, with default settings. */
export class Postgres {
  private readonly folder = mkdtempSync(join(tmpdir(), "t9-postgres-"));
  /** Postgres refuses to run as root. */
  private readonly user = process.getuid?.() === 0 ? { uid: idOfPostgres("-u"), gid: idOfPostgres("-g") } : undefined;

  private constructor(private readonly port: number) {}

  static async create(): Promise<Postgres> {
    const server = new Postgres(await freePort());
    if (server.user) chownSync(server.folder, server.user.uid, server.user.gid);
    server.run(
      "initdb",
      "--pgdata=data",
      "--username=postgres",
      "--auth=trust",
      "--encoding=UTF8",
      "--no-locale",
      "--no-sync",
    );
    server.start();
    return server;
  }

  start(): void {
    this.run("pg_ctl", "start", "--pgdata=data", "--log=log", `--options=-p ${this.port} -h 127.0.0.1 -k ''`);
  }

  /** Without a checkpoint, as in a crash. */
  kill(): void {
    this.run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate");
  }

  destroy(): void {
    if (existsSync(join(this.folder, "data/postmaster.pid"))) this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Returns its URL. */
  async createDatabase(): Promise<string> {
    const name = `t9_${randomBytes(6).toString("hex")}`;
    await sql(this.urlOf("postgres"), `create database ${name}`);
    return this.urlOf(name);
  }

  private urlOf(database: string): string {
    return `postgres://postgres@127.0.0.1:${this.port}/${database}`;
  }

  private run(program: string, ...args: string[]): void {
    const programs = postgresPrograms();
    if (!programs) throw new Error("Postgres is not installed: initdb is not on PATH.");
    execFileSync(join(programs, program), args, {
      ...this.user,
      cwd: this.folder,
      stdio: ["ignore", "ignore", "inherit"],
    });
  }
}

function idOfPostgres(flag: string): number {
  return Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
}

export async function sql<Row>(url: string, text: string, values?: unknown[]): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows as Row[];
  } finally {
    await client.end();
  }
}
