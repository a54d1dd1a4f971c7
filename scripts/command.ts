import { resolve } from "node:path";

/** Runs a script, and turns a failure into one line on stderr and exit code 1. */
export async function runCommand(command: () => void | Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

export function numberOption(name: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (text.trim() === "" || !(value >= min && value <= max))
    throw new Error(`--${name} must be a number from ${min} to ${max}, not "${text}".`);
  return value;
}

/** npm runs scripts in the project's root; a path on the command line is meant from where the user stands. */
export function pathFromCaller(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}
