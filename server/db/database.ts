export interface Queryable {
  /** `sql` must be a constant: Postgres keeps each as a prepared statement. */
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
}

/** What the server needs from Postgres, whether it is a server or embedded. */
export interface Database extends Queryable {
  transaction<T>(work: (tx: Queryable) => Promise<T>): Promise<T>;
  /** Safe when several processes call it together. */
  migrate(folder: string): Promise<void>;
  /** `onMessage` also gets null after a lost connection, when messages may have been missed. */
  listen(channel: string, onMessage: (payload: string | null) => void): Promise<void>;
  close(): Promise<void>;
}

export async function queryOne<Row>(db: Queryable, sql: string, values?: unknown[]): Promise<Row | undefined> {
  return (await db.query<Row>(sql, values))[0];
}

/** The database could not be reached or gave up; the same request may work later. */
export class DatabaseUnavailable extends Error {}
