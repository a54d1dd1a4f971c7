import type { JSX } from "preact";
import type { Choices } from "../../app/route.ts";
import { findEntry } from "../../modes/index.ts";
import { logged } from "../../platform/failures.ts";
import { useApp } from "../../ui/context.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

/** Heads one of a mode's many boards, in the mode's own words. */
export function ContestName({ mode, contest }: { mode: string; contest: Choices }): JSX.Element {
  const app = useApp();
  const { value: name } = useLoaded(
    "contest",
    async () =>
      findEntry(mode)
        ?.load()
        .then(({ client }) => client.nameContest?.(contest, app))
        .catch(logged("name the board")),
    { key: JSON.stringify(contest) },
  );
  return <p class="dim">{name}</p>;
}
