import { catalogue } from "../platform/messages.ts";

/** A day given as YYYY-MM-DD. English keeps that form, which reads the same everywhere that it is spoken. */
export function dayText(day: string): string {
  // not a message
  return catalogue ? new Date(day).toLocaleDateString(catalogue.code, { timeZone: "UTC" }) : day;
}
