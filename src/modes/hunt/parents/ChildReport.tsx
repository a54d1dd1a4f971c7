import { Fragment, type JSX } from "preact";
import { ratio } from "../../../core/engine/ratio.ts";
import { stepOf, STEPS } from "../../../core/hunt/ladder.ts";
import { masteryOf, wordResults, type WordResult } from "../../../core/hunt/learner.ts";
import { spellingMasteryOf } from "../../../core/hunt/spelling.ts";
import { LANGUAGE_NAMES } from "../../../core/languages/registry.ts";
import { toCsv } from "../../../storage/spreadsheets.ts";
import { Button } from "../../../ui/Button.tsx";
import { download } from "../../../ui/download.ts";
import { dayText, percent } from "../../../ui/format.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { Bars } from "../../../ui/charts.tsx";
import { StatGroups } from "../../../ui/StatGroups.tsx";
import type { Family } from "../family.ts";
import { misspellingsText, SpellingReport } from "./SpellingReport.tsx";
import { rich } from "../../../ui/rich.ts";
import { numberText, t } from "../../../platform/messages.ts";

const DAYS_SHOWN = 14;
const STANDINGS = { confused: t("Confused"), learning: t("Learning"), known: t("Known") };

interface CsvRow extends Pick<WordResult, "word" | "hits" | "misses"> {
  activity: string;
  standing: string;
  confusedWith?: string[];
  wrote?: string;
}

export function ChildReport({ family }: { family: Family }): JSX.Element {
  const { name } = family.current.value;
  const { learner, days, missions } = family.progress.value;
  const language = family.language.value;
  const byWord = (a: { word: string }, b: { word: string }): number => a.word.localeCompare(b.word);
  const words = wordResults(learner).sort(byWord);
  const spellings = Array.from(learner.spellings.values()).sort(byWord);
  const sumOf = (count: "hits" | "misses" | "matches"): number => words.reduce((sum, each) => sum + each[count], 0);
  const totals = {
    [t("Step")]: t("{done} of {total}", { done: stepOf(learner.footing) + 1, total: STEPS.length }),
    [t("Missions")]: missions,
    [t("Score")]: numberText(learner.score),
    [t("Rounds")]: learner.rounds,
    [t("Hits")]: learner.hits,
    [t("Matched from a card")]: sumOf("matches"),
    [t("Misses")]: learner.misses,
    [t("Current streak")]: learner.streak,
    [t("Best streak")]: learner.bestStreak,
  };
  const bars = Array.from(days.keys())
    .sort()
    .slice(-DAYS_SHOWN)
    .map((day) => {
      const { hits, misses } = days.get(day)!;
      return { label: dayText(day), value: ratio(hits, hits + misses) ?? 0, text: `${hits}/${hits + misses}` };
    });
  const rows: CsvRow[] = [
    ...words.map((result) => ({ ...result, activity: "read", standing: masteryOf(result) })),
    ...spellings.map((result) => ({
      ...result,
      activity: "spell",
      standing: spellingMasteryOf(result),
      wrote: misspellingsText(result),
    })),
  ];
  const csv = (): string =>
    toCsv(rows, {
      child: () => name,
      word: ({ word }) => word,
      standing: ({ standing }) => standing,
      hits: ({ hits }) => hits,
      misses: ({ misses }) => misses,
      confused_with: ({ confusedWith = [] }) => confusedWith.join(" "),
      activity: ({ activity }) => activity,
      misspellings: ({ wrote = "" }) => wrote,
      language: () => language,
    });

  return (
    <Screen title={rich("Report: {name}", { name: <bdi>{name}</bdi> })} kind="sheet printable">
      <div class="chips">
        <Button kind="chip" onClick={() => print()}>
          {t("Print")}
        </Button>
        <Button kind="chip" onClick={() => download("word-hunt-report.csv", csv(), "text/csv")}>
          {t("Export CSV")}
        </Button>
      </div>
      <p class="dim">
        {t("Words in {language}. Each language has its own report.", { language: LANGUAGE_NAMES[language] })}
      </p>
      <h2 class="subject">{t("Reading")}</h2>
      <p>
        {t("Finds the right word {percent} of the time.", {
          percent: percent(ratio(sumOf("hits"), sumOf("hits") + sumOf("misses"))),
        })}
      </p>
      {Object.entries(STANDINGS).map(([standing, title]) => {
        const listed = words.filter((result) => masteryOf(result) === standing);
        return (
          <Fragment key={standing}>
            <h3>
              {title}: {listed.length}
            </h3>
            <p class="reader" translate={false} data-standing={standing}>
              {listed
                .map(({ word, confusedWith }) =>
                  standing === "confused"
                    ? t("{word} (picked {others})", { word, others: confusedWith.join(", ") })
                    : word,
                )
                .join(", ")}
            </p>
          </Fragment>
        );
      })}
      <SpellingReport results={spellings} />
      <Bars title={t("Right answers, by day")} bars={bars} max={1} empty={t("Nothing played yet.")} />
      <StatGroups
        groups={{
          [t("Totals")]: Object.entries(totals).map(([label, value]) => ({ key: label, label, value: String(value) })),
        }}
      />
    </Screen>
  );
}
