import type { App, Pages } from "../../../app/app.ts";
import { endingOf } from "../../../app/past-runs.ts";
import { Gone } from "../../../app/route.ts";
import { unpackRecord } from "../../../core/engine/codec.ts";
import type { PackedRecord } from "../../../core/engine/record.ts";
import { loadHighlights } from "../../../core/highlights.ts";
import { modeNamed } from "../../../core/modes.ts";
import { findEntry } from "../../../modes/index.ts";
import { termsText } from "../../../modes/mode-sentences.ts";
import { runTitle } from "../../../modes/run-title.ts";
import { logged } from "../../../platform/failures.ts";
import { sideFigures, type Challenge, type Side } from "../../../protocol/challenges.ts";
import { checkReplays } from "../../../storage/summaries.ts";
import { Button } from "../../../ui/Button.tsx";
import { nameText } from "../../../ui/name-text.ts";
import { replayOf } from "../../replay/ReplayViewer.tsx";
import { ChallengeScreen } from "./ChallengeScreen.tsx";
import { openChallenge } from "./kept.ts";
import { Versus } from "./Versus.tsx";
import { rich } from "../../../ui/rich.ts";
import { numberText, t } from "../../../platform/messages.ts";

/** Also fetches all that playing it will need, in case the connection goes. */
async function readyChallenge(app: App, id: string): Promise<Challenge> {
  const challenge = await openChallenge(app, id);
  const { record } = challenge;
  if (record)
    Promise.all([
      loadHighlights(unpackRecord(record)),
      findEntry(record.mode)
        ?.load()
        .then(({ client }) => client.runs?.unusualTerms?.(record, app)),
      import("../../play/pages.tsx"),
    ])
      .then(() => app.keepOffline())
      .catch(logged("fetch the game ahead"));
  return challenge;
}

async function sideOf(record: PackedRecord, name: string, isYou: boolean): Promise<Side> {
  const [{ score, wave, outcome }, highlights] = await Promise.all([
    checkReplays(record, true),
    loadHighlights(unpackRecord(record)),
  ]);
  return { ...sideFigures(highlights), name, isYou, score, wave, won: outcome === "win", controls: record.controls };
}

export const challengePages: Pages = {
  async "friends/run"({ id }, app, place) {
    const challenge = await readyChallenge(app, id);
    const { record, sender } = challenge;
    if (!record) return <ChallengeScreen opened={challenge} />;
    const { canBeRaced } = modeNamed(record.mode);
    const beat = canBeRaced ? () => app.router.go({ to: "race", from: "challenge", run: challenge.id }) : undefined;
    const results = (): void => app.router.go({ to: "friends/challenge", id: challenge.id });
    const view = (
      <div class="offer">
        <p>
          {rich("{name} scored {score} in {title}.", {
            name: <bdi>{nameText(sender.name)}</bdi>,
            score: <em>{numberText(sender.score)}</em>,
            title: runTitle(record),
          })}{" "}
          {termsText(record)}
        </p>
        {beat && (
          <Button kind="primary" shortcut="1" onClick={beat}>
            {t("Beat this")}
          </Button>
        )}
        <Button kind="half" shortcut="*" onClick={results}>
          {t("Results")}
        </Button>
      </div>
    );
    return replayOf(app, record, place, { view, keys: { 1: beat, "*": results } });
  },

  "friends/challenge": async ({ id, rank }, app) => (
    <ChallengeScreen opened={await readyChallenge(app, id)} rank={Number(rank)} />
  ),

  async "friends/versus"({ run }, app) {
    const ending = await endingOf(app, run);
    const { ghost, record } = ending.run;
    if (!ghost?.challenge) throw new Gone();
    const sides = await Promise.all([sideOf(ghost.record, ghost.name, false), sideOf(record, "", true)]);
    return <Versus ending={ending} challengeId={ghost.challenge} sides={sides} />;
  },
};
