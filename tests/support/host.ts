import { join } from "node:path";
import { scratchFolder } from "../../scripts/harness/server-process.ts";
import { restoreBackup, writeBackup } from "../../server/backup/file.ts";
import { serveOnAnyDatabase } from "./servers.ts";

/** A real server that its host backs up and restores. */
export async function startHost() {
  const server = await serveOnAnyDatabase({ RATE_LIMIT_SCALE: "100" });
  return {
    server,
    url: server.url,
    async backUp() {
      const file = join(scratchFolder(), "backup");
      await writeBackup(server.db, file);
      return file;
    },
    async restore(file) {
      await server.reset();
      await restoreBackup(server.db, file, "migrations");
    },
    /** The runs and the synced keys that an account has. */
    async holdings(username) {
      const rows = await server.db.query(
        `select run_id || '/' || record_hash as id from history join accounts using (player_id) where username = $1
         union all select key from synced join accounts using (player_id) where username = $1 and value is not null`,
        [username],
      );
      return rows.map(({ id }) => id).sort();
    },
  };
}
