import { cpSync, existsSync } from "node:fs";
import { runCommand } from "../command.ts";
import { compileCatalogues } from "../messages/compile.ts";
import { resolveHomophones } from "./homophones.ts";
import { resolveLanguages } from "./languages.ts";
import { resolveContent, seasonNumbers } from "./season-files.ts";
import { resolveSpeeches } from "./speeches.ts";

await runCommand(async () => {
  await resolveHomophones();
  // The face model is served from our own origin.
  if (!existsSync("public/camera"))
    cpSync("node_modules/@mediapipe/face_mesh", "public/camera", {
      recursive: true,
      filter: (path) => !/\.(md|ts|json)$/.test(path),
    });
  for (const season of seasonNumbers()) resolveContent(season, process.env.BOOKS_DIR);
  resolveSpeeches();
  resolveLanguages();
  compileCatalogues();
  // The contract imports the modes, which need the files above.
  (await import("./answer-fields.ts")).resolveAnswerFields();
});
