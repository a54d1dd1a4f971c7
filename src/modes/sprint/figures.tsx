import type { JSX } from "preact";
import type { App } from "../../app/app.ts";
import type { Ending } from "../../app/ending.ts";
import type { Route } from "../../app/route.ts";
import { unpackRecord } from "../../core/engine/codec.ts";
import { loadRules, modeNamed } from "../../core/modes.ts";
import { SPRINT_BOARDS } from "../../core/sprint/mode.ts";
import { reportText, secondsOf, type TextReport, type TextSecond } from "../../core/text/report.ts";
import type { TextRules } from "../../core/text/rules.ts";
import { slowestLetters } from "../../core/text/slowest.ts";
import { t } from "../../platform/messages.ts";
import { AxisChart } from "../../ui/AxisChart.tsx";
import { Bars } from "../../ui/charts.tsx";
import { decimal } from "../../ui/format.ts";
import { letterText } from "../../ui/letter-text.ts";
import { Link } from "../../ui/Link.tsx";
import { Tiles } from "../../ui/Tiles.tsx";
import type { ResultParts } from "../client.ts";
import { typingFigures } from "../typing-figures.tsx";
import "./result.css";

interface Figures {
  report: TextReport;
  seconds: TextSecond[];
}

async function figuresOf({ run }: Ending): Promise<Figures> {
  const record = unpackRecord(run.record);
  const rules = (await loadRules(record)) as TextRules;
  return { report: reportText(rules, record), seconds: secondsOf(rules, record) };
}

function tilesOf({ wordsPerMinute, accuracy, rightWords, slips }: TextReport): ResultParts["figures"] {
  return { ...typingFigures(wordsPerMinute, accuracy), [t("Words")]: rightWords, [t("Slips")]: slips };
}

function drillOf(report: TextReport): Route | null {
  const letters = slowestLetters(report).map(({ letter }) => letter);
  return letters.length > 0 ? { to: "learn/drill", letters: letters.join(""), language: report.language.code } : null;
}

function Details({ report, seconds }: Figures): JSX.Element {
  const drill = drillOf(report);
  const secondText = (second: number): string => t("{seconds} s", { seconds: second });
  return (
    <>
      {seconds.length > 1 && (
        <AxisChart
          title={t("Words a minute, by second")}
          line={seconds.map(({ wordsPerMinute }, index) => [index + 1, wordsPerMinute])}
          marks={seconds.map(({ slips }, index) => (slips > 0 ? index + 1 : 0)).filter(Boolean)}
          marksLabel={t("Slips")}
          formatX={(second) => secondText(Math.round(second))}
          formatY={(speed) => decimal(speed, 0)}
          colour="#ffe066"
        />
      )}
      {drill && (
        <>
          <Bars
            title={t("Slowest letters")}
            stat="slowestLetters"
            bars={slowestLetters(report).map(({ letter, ms }) => ({
              label: letterText(letter),
              value: ms,
              text: t("{ms} ms", { ms: Math.round(ms) }),
            }))}
          />
          <Link route={drill}>{t("Practise these letters")}</Link>
        </>
      )}
    </>
  );
}

export async function sprintResult(ending: Ending, { router, mayOpen }: App): Promise<ResultParts> {
  const figures = await figuresOf(ending);
  const { report } = figures;
  const { runId: run, mode, outcome } = ending.summary;
  const drill = drillOf(report);
  return {
    winTitle: t("TIME IS UP"),
    lossTitle: t("SPRINT ENDED"),
    art: null,
    kind: "won sprinted",
    headline: `${decimal(report.wordsPerMinute, 0)} ${t("WPM")}`,
    stage: outcome !== "win" && t("Only a whole minute counts for boards and Progress."),
    bestText: (score) => t("Your best is {wpm} words a minute.", { wpm: decimal(score / SPRINT_BOARDS.pointsPerWpm!) }),
    figures: tilesOf(report),
    left: drill && mayOpen(drill) ? { label: t("Practise"), key: "*", run: () => router.go(drill) } : undefined,
    more: (
      <>
        <Details {...figures} />
        <div class="chips">
          {modeNamed(mode).canBeRaced && (
            <Link kind="chip" route={{ to: "race", from: "history", run }}>
              {t("Ghost race")}
            </Link>
          )}
          <Link kind="chip" route={{ to: "replay", from: "history", run }}>
            {t("Replay")}
          </Link>
          <Link kind="chip" route={{ to: "progress" }}>
            {t("Progress")}
          </Link>
        </div>
      </>
    ),
  };
}

export async function sprintStatistics(ending: Ending): Promise<JSX.Element> {
  const figures = await figuresOf(ending);
  return (
    <>
      <Tiles figures={tilesOf(figures.report)} />
      <Details {...figures} />
    </>
  );
}
