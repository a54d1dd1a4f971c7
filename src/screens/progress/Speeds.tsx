import type { JSX } from "preact";
import { t } from "../../platform/messages.ts";
import { localDay } from "../../storage/calendar.ts";
import { AxisChart, type Point } from "../../ui/AxisChart.tsx";
import { clockTime, dayText, decimal } from "../../ui/format.ts";
import { averaged, median, type TimedRun } from "./curves.ts";
import { percentSlower, STUDY_TYPISTS } from "./study.ts";
import { LEAST_SPRINTS, trendOf } from "./trend.ts";

/** More would only cover the line. */
const MAX_DOTS = 200;

const STUDY = "136 Million Keystrokes, Dhakal et al., CHI 2018."; // not a message

const whole = (speed: number): string => decimal(speed, 0);

/** The middle of the last few, which one bad minute does not move. */
const usualSpeed = (sprints: TimedRun[]): number =>
  median(sprints.slice(-LEAST_SPRINTS).map(({ wordsPerMinute }) => wordsPerMinute));

/** Answers "am I getting faster?". */
export function TrendSentence({ sprints }: { sprints: TimedRun[] }): JSX.Element {
  const trend = trendOf(sprints.map(({ wordsPerMinute }) => wordsPerMinute));
  const ends = trend && { count: trend.sprints, from: whole(trend.from), to: whole(trend.to) };
  const speed = sprints.length > 0 && t("You type about {wpm} words a minute.", { wpm: whole(usualSpeed(sprints)) });
  const sentence = !ends
    ? t("After {count} Sprints, this says whether you are getting faster.", { count: LEAST_SPRINTS })
    : trend.change === "faster"
      ? t("You are getting faster: from {from} to {to} words a minute over your last {count} Sprints.", ends)
      : trend.change === "slower"
        ? t("You have slowed: from {from} to {to} words a minute over your last {count} Sprints.", ends)
        : t("Your last {count} Sprints show no change beyond your usual ups and downs.", ends);
  return (
    <p class="trend" data-trend={trend?.change ?? "unknown"}>
      {(!trend || trend.change === "none") && speed} {sentence}
    </p>
  );
}

interface CurveProps {
  title: string;
  runs: TimedRun[];
  of: "wordsPerMinute" | "accuracy";
  colour: string;
}

export function CurveByDate({ title, runs, of, colour }: CurveProps): JSX.Element | null {
  if (runs.length === 0) return null;
  const pointOf = (run: TimedRun): Point => [run.finishedAt, run[of]];
  const isOneDay = localDay(runs[0]!.finishedAt) === localDay(runs[runs.length - 1]!.finishedAt);
  return (
    <AxisChart
      title={title}
      line={averaged(runs).map(pointOf)}
      dots={runs.length > MAX_DOTS ? [] : runs.map(pointOf)}
      formatX={(ms) => (isOneDay && ms > runs[0]!.finishedAt ? clockTime(ms) : dayText(localDay(ms)))}
      formatY={(value) => (of === "accuracy" ? `${whole(value)}%` : whole(value))}
      ceiling={of === "accuracy" ? 100 : undefined}
      colour={colour}
    />
  );
}

export function AmongTypists({ sprints }: { sprints: TimedRun[] }): JSX.Element {
  const speed = usualSpeed(sprints);
  const percent = percentSlower(speed);
  const values = { wpm: whole(speed), percent: `${percent}%`, typists: STUDY_TYPISTS };
  return (
    <>
      <h2>{t("Among other typists")}</h2>
      <p data-percentile={percent}>
        {percent === 0
          ? t("At {wpm} words a minute you are among the slowest 5% of {typists} people in a study.", values)
          : percent === 95
            ? t("At {wpm} words a minute you are among the fastest 5% of {typists} people in a study.", values)
            : t("At {wpm} words a minute you are faster than about {percent} of {typists} people in a study.", values)}
      </p>
      <p class="dim">
        {t("They chose to take a test, and copied English sentences on a keyboard.")} <span lang="en">{STUDY}</span>
      </p>
    </>
  );
}
