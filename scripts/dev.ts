import { spawn } from "node:child_process";
import { createServer } from "vite";

// Vite serves the app and passes /api to the server, which restarts when its files change.
const server = spawn(process.execPath, ["--watch", "--import", "tsx", "server/main.ts"], { stdio: "inherit" });
process.on("exit", () => server.kill());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

const vite = await (await createServer()).listen();
console.log(`The app with hot reload is at ${vite.resolvedUrls?.local[0]}`);
