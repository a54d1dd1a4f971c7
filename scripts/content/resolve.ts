import { runCommand } from "../command.ts";
import { resolveHomophones } from "./homophones.ts";
import { resolveContent, seasonNumbers } from "./season-files.ts";

await runCommand(async () => {
  await resolveHomophones();
  for (const season of seasonNumbers()) resolveContent(season, process.env.BOOKS_DIR);
});
