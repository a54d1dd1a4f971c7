import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SETTING_NAMES } from "../../server/settings.ts";

export function scratchFolder(): string {
  return mkdtempSync(join(process.env.T9_SCRATCH ?? tmpdir(), "t9-"));
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export interface ServerProcess {
  url: string;
  process: ChildProcess;
  output(): string;
  /** Resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs the built server as a host would, with only the given settings. Rejects with its output if it exits instead of starting. */
export function spawnServer(
  settings: Record<string, string>,
  command = [process.execPath, "dist/server.js"],
  cwd?: string,
): Promise<ServerProcess> {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name)));
  const child = spawn(command[0]!, command.slice(1), {
    cwd,
    env: { ...inherited, PORT: "0", ...settings },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const stopWithUs = (): boolean => child.kill();
  process.once("exit", stopWithUs);
  const exited = once(child, "close").then(([code]) => {
    process.off("exit", stopWithUs);
    return code as number | null;
  });
  let output = "";
  let url: string | undefined;
  return new Promise((resolve, reject) => {
    const collect = (chunk: Buffer): void => {
      output += chunk.toString();
      url ??= /T9 Wizard is at (\S+)\n/.exec(output)?.[1];
      if (url)
        resolve({
          url,
          process: child,
          output: () => output,
          stop: (signal = "SIGTERM") => (child.kill(signal), exited),
        });
    };
    child.stdout.on("data", collect);
    child.stderr.on("data", collect);
    exited.then((code) => reject(new Error(`The server exited with ${code}: ${output}`)), reject);
  });
}
