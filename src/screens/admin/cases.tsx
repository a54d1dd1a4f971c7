import { Fragment, type ComponentChildren, type JSX } from "preact";
import { runTitle } from "../../modes/run-title.ts";
import type { NameStatus } from "../../protocol/api.ts";
import type {
  BoardAddress,
  ModerationAction,
  PlayerLabel,
  RunUnderReview,
  WaitingName,
} from "../../protocol/moderation.ts";
import { useRemembered, useShell } from "../../ui/context.ts";
import { DASH } from "../../ui/format.ts";
import { Link } from "../../ui/Link.tsx";
import type { Moderator } from "./moderator.ts";

const BUTTONS: Record<ModerationAction, string> = {
  approveName: "Approve",
  denyName: "Deny",
  releaseRun: "Release",
  removeRun: "Remove",
  banPlayer: "Ban",
};

export function boardText({ mode, season, ...contest }: BoardAddress): string {
  return [runTitle({ mode }), `season ${season}`, ...Object.values(contest)].join(", ");
}

export function Who({ player }: { player: PlayerLabel }): JSX.Element {
  const { name, shownAs, username, isBanned } = player;
  const facts = [
    name !== null && name !== shownAs && `shown as ${shownAs}`,
    username ? `account ${username}` : "guest",
    isBanned && "banned",
  ];
  return (
    <>
      <bdi>{name ?? shownAs}</bdi> (<bdi>{facts.filter(Boolean).join(", ")}</bdi>)
    </>
  );
}

interface CaseProps {
  moderator: Moderator;
  /** Unique among the rows that the page has shown. */
  id: string;
  actions: [action: ModerationAction, subject: string, label?: string][];
  links?: ComponentChildren;
  children: ComponentChildren;
}

/** A decided row stays where it is, with its buttons off, so the second click of a double click finds nothing to hit. */
function Case({ moderator, id, actions, links, children }: CaseProps): JSX.Element {
  const { router } = useShell();
  const [decided, setDecided] = useRemembered<{ action: ModerationAction; id: string } | null>(id, null);
  const decide = (action: ModerationAction, subject: string): void =>
    router.run(async () => setDecided({ action, id: await moderator.decide(action, subject) }));
  const undo = (): void => router.run(() => moderator.undo(decided!.id).then(() => setDecided(null)));
  return (
    <li class="case">
      <p>{children}</p>
      <div class="chips">
        {links}
        {actions.map(([action, subject, label]) => (
          <button
            key={action}
            type="button"
            class="button chip"
            disabled={decided !== null}
            aria-pressed={decided?.action === action}
            onClick={() => decide(action, subject)}
          >
            {label ?? BUTTONS[action]}
          </button>
        ))}
        <button type="button" class="button chip" disabled={!decided} onClick={undo}>
          Undo
        </button>
      </div>
    </li>
  );
}

interface ListProps {
  moderator: Moderator;
  /** Changes when the list is loaded anew, so that its rows forget their decisions. */
  visit: string | number;
}

export function RunCases({
  moderator,
  visit,
  runs,
}: ListProps & { runs: (RunUnderReview & { rank?: number })[] }): JSX.Element {
  return (
    <ul>
      {runs.map((run) => {
        const { runId, playerId, board, score, status, reasons, resembles, rank } = run;
        const actions: CaseProps["actions"] = [
          ["releaseRun", runId],
          ["removeRun", runId],
          ["banPlayer", playerId],
        ];
        const links = (
          <>
            <Link kind="chip" route={{ to: "moderation/replay", run: runId }}>
              Watch
            </Link>
            {resembles && (
              <Link kind="chip" route={{ to: "moderation/replay", run: resembles }}>
                The run it resembles
              </Link>
            )}
          </>
        );
        const id = `${visit}/run/${runId}`;
        return (
          <Case
            key={id}
            id={id}
            moderator={moderator}
            links={links}
            actions={status === "held" ? actions : actions.slice(1)}
          >
            {rank && `${rank}. `}
            <Who player={run} />: {score} in {boardText(board)} <em>{reasons.join(", ").replace(/_/g, " ")}</em>
          </Case>
        );
      })}
    </ul>
  );
}

/** A ban is always of one player who is named beside it, since several may share a name. */
export function NameCases({
  moderator,
  visit,
  names,
  status,
}: ListProps & { names: WaitingName[]; status: NameStatus }): JSX.Element {
  return (
    <ul>
      {names.map(({ name, isFlagged, players, playerCount }) => {
        const id = `${visit}/name/${name}`;
        const actions: CaseProps["actions"] = [];
        if (status !== "approved") actions.push(["approveName", name]);
        if (status !== "denied") actions.push(["denyName", name, status === "approved" ? "Withdraw" : undefined]);
        if (playerCount === 1) actions.push(["banPlayer", players[0]!.playerId]);
        return (
          <Fragment key={id}>
            <Case id={id} moderator={moderator} actions={actions}>
              <bdi>{name}</bdi> {isFlagged && <em>flagged by the filter</em>}{" "}
              {playerCount > 1 && `(${playerCount} players)`}
            </Case>
            {playerCount > 1 &&
              players.map((player) => (
                <Case
                  key={player.playerId}
                  id={`${id}/${player.playerId}`}
                  moderator={moderator}
                  actions={[["banPlayer", player.playerId]]}
                >
                  ▸ <Who player={player} />: {player.runs} {player.runs === 1 ? "run" : "runs"}, best{" "}
                  {player.bestScore ?? DASH}
                </Case>
              ))}
          </Fragment>
        );
      })}
    </ul>
  );
}
