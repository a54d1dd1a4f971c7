import { queryString } from "../protocol/query.ts";
import { t } from "../platform/messages.ts";

type Nothing = object;
/** Strings, since they stand in an address. */
export type Choices = Record<string, string | undefined>;

/** Where a record is found: in history, as the ghost that a run there raced, on a board, behind a shared link, or in the last file opened. */
export interface RecordAddress {
  from: "history" | "ghost" | "board" | "challenge" | "file";
  run: string;
}

/** Every screen's name, with its parameters. A mode adds its own in its entry.ts, under names that begin with its id. */
export interface Routes {
  menu: Nothing;
  /** Starts a run, of the chosen main game unless `mode` is given. The other choices go to the mode. */
  play: Choices;
  /** The way in to a mode that is seeded by the day. */
  today: { mode: string };
  race: RecordAddress;
  run: { slot: string };
  "run/retire": { slot: string };
  result: { run: string };
  "result/name": { run: string };
  "result/submitted": { run: string };
  name: Nothing;
  leaderboard: Choices;
  "leaderboard/entry": { run: string };
  replay: RecordAddress;
  history: { page?: string };
  "history/run": { run: string };
  progress: Nothing;
  /** Of the best Sprint that was typed in that way, such as "letters/en". */
  "progress/certificate": { way: string };
  statistics: Nothing;
  settings: { during?: "pause" };
  install: Nothing;
  "settings/words": Nothing;
  "settings/language": Nothing;
  privacy: Nothing;
  /** With `of`, one licence's text. */
  credits: { of?: string };
  files: Nothing;
  "files/move": Nothing;
  "files/replay": { run: string };
  friends: Nothing;
  "friends/runs": Nothing;
  "friends/share": { run: string };
  /** Where a shared link leads. */
  "friends/run": { id: string };
  "friends/challenge": { id: string; rank?: string };
  "friends/versus": { run: string };
  "friends/new": Nothing;
  "friends/join": { code?: string };
  "friends/club": { id: string };
  "friends/board": { id: string } & Choices;
  "friends/improved": { id: string };
  "friends/table": { id: string };
  "friends/invite": { id: string };
  "friends/members": { id: string };
  "friends/member": { id: string; member: string };
  "friends/change": { id: string; change: "code" | "remove" | "owner" | "leave" | "close"; member?: string };
  /** With `code` from a class's link, or `card` from a pupil's QR code. */
  class: { code?: string; card?: string };
  "class/code": Nothing;
  "class/pictures": { pupil: string };
  "class/others": Nothing;
  "class/forget": { id: string };
  /** The teacher's other screens are in src/screens/class/teacher/routes.ts. */
  teacher: Nothing;
  people: Nothing;
  "people/add": Nothing;
  "people/edit": Nothing;
  account: Nothing;
  "account/sign-out": Nothing;
  "account/discard": Nothing;
  "account/new": Nothing;
  "account/sign-in": Nothing;
  "account/delete": Nothing;
  "account/recover": Nothing;
  "account/password": Nothing;
  "account/code": Nothing;
  "account/devices": Nothing;
  "account/declined": { mode: string };
  "account/backup": { mode?: string };
}

export type Route = { [To in keyof Routes]: { to: To } & Routes[To] }[keyof Routes];

/** Thrown for an address whose screen or subject does not exist. It leads to the menu, with the message as a notice. */
export class Gone extends Error {
  constructor(message = t("That address leads nowhere, so here is the menu.")) {
    super(message);
  }
}

/** What follows "#/". */
export function addressOf({ to, ...choices }: Route): string {
  const query = queryString(choices);
  return to === "menu" ? "" : query ? `${to}?${query}` : to;
}

/** The result is only what somebody typed: each page checks what it uses. */
export function routeAt(address: string): Route {
  const [, to, query] = /^([^?]*?)\/?(?:\?([^]*))?$/.exec(address)!;
  const choices: Choices = {};
  new URLSearchParams(query ?? "").forEach((value, name) => (choices[name] = value));
  return { ...choices, to: to || "menu" } as Route;
}
