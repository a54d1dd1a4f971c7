import type { JSX } from "preact";
import { holdingsOf, type Challenge, type Side } from "../../../protocol/challenges.ts";
import { findEntry } from "../../../modes/index.ts";
import { sentencesOf } from "../../../modes/mode-sentences.ts";
import { choiceText } from "../../../ui/choice-text.ts";
import { useApp } from "../../../ui/context.ts";
import { DASH, decimal, percent } from "../../../ui/format.ts";
import { nameText } from "../../../ui/name-text.ts";
import { RankRow } from "../../boards/RankRow.tsx";
import { FROM_SERVER } from "../requests.tsx";
import { useLoaded, type Loaded } from "../../../ui/use-loaded.ts";
import { fetchChallenge } from "./kept.ts";
import { numberText, t } from "../../../platform/messages.ts";

export function useChallenge(id: string): Loaded<Challenge> {
  const app = useApp();
  return useLoaded(
    "challenge",
    () => fetchChallenge(app, id, t("The challenge's board needs a connection.")),
    FROM_SERVER,
  );
}

interface Figure {
  label: string;
  text(side: Side): string | number;
  /** The side with more of this is marked. */
  measure?(side: Side): number | null;
}

/** One run, or two side by side. */
export function Sides({ mode, sides }: { mode: string; sides: Side[] }): JSX.Element {
  const stageText = findEntry(mode)?.stageText;
  const holdingsLabel = sentencesOf(mode)?.holdingsLabel;
  // A keypad's speed and accuracy are no measure of a keyboard's.
  const isLikeForLike = new Set(sides.map(({ controls }) => controls === "letters")).size === 1;
  const figures: (Figure | false)[] = [
    { label: t("Score"), text: ({ score }) => numberText(score), measure: ({ score }) => score },
    {
      label: t("WPM"),
      // A challenge that this device kept may be without it.
      text: ({ wordsPerMinute = null }) => decimal(wordsPerMinute, 0),
      measure: isLikeForLike ? ({ wordsPerMinute }) => wordsPerMinute : undefined,
    },
    {
      label: t("Accuracy"),
      text: ({ accuracy }) => percent(accuracy),
      measure: isLikeForLike ? ({ accuracy }) => accuracy : undefined,
    },
    { label: t("Reached"), text: ({ won, wave }) => (won ? t("the end") : (stageText?.(wave) ?? wave)) },
    { label: t("Controls"), text: ({ controls }) => choiceText(controls) },
    !!holdingsLabel &&
      sides.some((side) => holdingsOf(side).length > 0) && {
        label: holdingsLabel,
        text: (side) => holdingsOf(side).join(", ") || DASH,
      },
  ];
  const isAhead = ({ text, measure }: Figure, side: Side): boolean =>
    sides.some((other) => text(other) !== text(side) && (measure?.(side) ?? 0) > (measure?.(other) ?? 0));
  return (
    <table class="figures sides">
      <thead>
        <tr>
          <td />
          {sides.map(({ name, isYou }, index) => (
            <th key={index} scope="col">
              <bdi>{isYou ? t("You") : nameText(name)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figures
          .filter((figure) => !!figure)
          .map((figure) => (
            <tr key={figure.label}>
              <th scope="row">{figure.label}</th>
              {sides.map((side, index) => (
                <td key={index} class={isAhead(figure, side) ? "best" : undefined}>
                  {figure.text(side)}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function ChallengeBoard({
  challenge,
  onPick,
}: {
  challenge: Challenge;
  onPick(rank: number): void;
}): JSX.Element {
  return (
    <ol class="rows" aria-label={t("The challenge's board")}>
      {challenge.entries.map((entry) => (
        <RankRow key={entry.rank} {...entry} figure={entry.score} onClick={() => onPick(entry.rank)} />
      ))}
    </ol>
  );
}
