import { readdirSync } from "node:fs";
import { whenChanged } from "../when-changed.js";

const rootFiles = readdirSync(".").filter((name) => /\.(json|ts|html|md)$/.test(name));
const inputs = [...rootFiles, "public", "scripts", "server", "src"];

await whenChanged("build", { inputs, outputs: ["dist"] }, async () => {
  await (await import("./web.ts")).buildWeb();
  await (await import("./server.ts")).buildServer();
});
