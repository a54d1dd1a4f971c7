import type { JSX } from "preact";
import type { Decision, ModerationAction } from "../../protocol/moderation.ts";
import { Button } from "../../ui/Button.tsx";
import { useRemembered, useShell } from "../../ui/context.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { boardText, Who } from "./cases.tsx";
import type { Moderator } from "./moderator.ts";

const DONE: Record<ModerationAction, string> = {
  approveName: "Approved name",
  denyName: "Denied name",
  releaseRun: "Released run",
  removeRun: "Removed run",
  banPlayer: "Banned player",
};

function Subject({ decision: { subject, player, run } }: { decision: Decision }): JSX.Element {
  if (!player) return <bdi>{subject}</bdi>;
  return (
    <>
      {run && `of ${run.score} in ${boardText(run.board)}, by `}
      <Who player={player} />
    </>
  );
}

/** It follows each decision. It stands last on its page, so that it moves no case under the pointer. */
export function Log({ moderator, onUndone }: { moderator: Moderator; onUndone(): void }): JSX.Element {
  const { router } = useShell();
  const [before, setBefore] = useRemembered<string | undefined>("before", undefined);
  const { value: decisions } = useLoaded("log", async () => (await moderator.queue(before)).decisions, {
    inputs: [before, moderator.changes.value],
  });
  const oldest = decisions?.[decisions.length - 1];
  return (
    <>
      <h2>Decisions</h2>
      <ol class="rows">
        {decisions?.map((decision) => (
          <li key={decision.id} class="row">
            <span class="grow">
              {DONE[decision.action]} <Subject decision={decision} />
              <small>
                {" "}
                {new Date(decision.decidedAt).toLocaleString()}
                {decision.undoneAt && `, undone ${new Date(decision.undoneAt).toLocaleString()}`}
              </small>
            </span>
            {!decision.undoneAt && (
              <Button kind="chip" onClick={() => router.run(() => moderator.undo(decision.id), onUndone)}>
                Undo
              </Button>
            )}
          </li>
        ))}
      </ol>
      <div class="chips">
        {before && (
          <Button kind="chip" onClick={() => setBefore(undefined)}>
            Newest decisions
          </Button>
        )}
        {oldest && (
          <Button kind="chip" onClick={() => setBefore(oldest.id)}>
            Older decisions
          </Button>
        )}
      </div>
    </>
  );
}
