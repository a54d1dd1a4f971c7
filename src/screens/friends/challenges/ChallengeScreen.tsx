import type { JSX } from "preact";
import { modeNamed } from "../../../core/modes.ts";
import { termsText } from "../../../modes/mode-sentences.ts";
import { runTitle } from "../../../modes/run-title.ts";
import type { Challenge } from "../../../protocol/challenges.ts";
import { dailyBoardClosesMs } from "../../../protocol/daily-board.ts";
import { utcDay } from "../../../protocol/days.ts";
import { Refusal } from "../../../protocol/errors.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp, useRemembered } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { LoadStatus } from "../requests.tsx";
import { ChallengeBoard, Sides, useChallenge } from "./parts.tsx";
import { t } from "../../../platform/messages.ts";
import { dayText } from "../../../ui/format.ts";

/** The shared run beside the chosen answer to it: at first the player's own, or else the best. */
export function ChallengeScreen({ opened, rank }: { opened: Challenge; rank?: number }): JSX.Element {
  const { router } = useApp();
  const fetched = useChallenge(opened.id);
  const [picked, pick] = useRemembered("picked", rank);
  const challenge = fetched.value ?? opened;
  const { id, sender, entries, day, record } = challenge;
  const mode = modeNamed(challenge.mode);
  const title = day
    ? `${t(mode.title)} ${dayText(day)}`
    : t("{game} challenge", { game: runTitle(record ?? challenge) });
  if (fetched.failure instanceof Refusal)
    return (
      <Screen title={title} kind="sheet friends">
        <LoadStatus of={fetched} />
      </Screen>
    );

  const rival = entries.find((entry) => entry.rank === picked) ?? entries.find(({ isYou }) => isYou !== sender.isYou);
  const beat = record && mode.canBeRaced ? () => router.go({ to: "race", from: "challenge", run: id }) : undefined;
  const compare = (chosen: number): void => {
    pick(chosen);
    document.querySelector(".body")!.scrollTop = 0;
  };
  return (
    <Screen title={title} kind="sheet friends" keys={{ 1: beat }}>
      {record && termsText(record) && <p class="terms">{termsText(record)}</p>}
      <Sides mode={mode.id} sides={rival ? [sender, rival] : [sender]} />
      {beat && (
        <Button kind="primary" shortcut="1" onClick={beat}>
          {t("Beat this")}
        </Button>
      )}
      {record && <Link route={{ to: "replay", from: "challenge", run: id }}>{t("Watch replay")}</Link>}
      {challenge.isRanked === false && <p class="dim">{t("Its score is proved, but it is on no public board.")}</p>}
      {day && !record && (
        <>
          <Link kind="primary" route={{ to: "today", mode: mode.id }}>
            {t("Play today's daily")}
          </Link>
          <p class="dim">
            {t("The replay would give away the words, so it opens on {day}.", {
              day: dayText(utcDay(dailyBoardClosesMs(day))),
            })}
          </p>
        </>
      )}
      {beat && (
        <>
          <h2>{t("Who has played it")}</h2>
          <ChallengeBoard challenge={challenge} onPick={compare} />
          <LoadStatus of={fetched} empty={entries.length === 0 && t("Nobody has played it yet.")} />
        </>
      )}
    </Screen>
  );
}
