import { routeAt, type Route } from "../app/route.ts";
import { findRunId } from "../protocol/codes.ts";

/** Where a link to the game in a pasted text leads. An installed app has no address bar, so any field for a code takes any link. */
export function routeInText(text: string): Route | undefined {
  const address = /#\/(\S+\?\S+)/.exec(text)?.[1];
  if (address) return routeAt(address);
  const id = findRunId(/\/r\/(\S+)/.exec(text)?.[1] ?? "");
  return id === undefined ? undefined : { to: "friends/run", id };
}
