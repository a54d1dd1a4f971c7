import { runCommand } from "../command.ts";
import { resolveContent, seasonNumbers } from "./season-files.ts";

await runCommand(() => {
  for (const season of seasonNumbers()) resolveContent(season, process.env.BOOKS_DIR);
});
