import { Fragment, type JSX } from "preact";
import { ratio } from "../../../core/engine/ratio.ts";
import { stepOf, STEPS } from "../../../core/hunt/ladder.ts";
import { masteryOf, wordResults, type WordResult } from "../../../core/hunt/learner.ts";
import { toCsv } from "../../../storage/spreadsheets.ts";
import { Button } from "../../../ui/Button.tsx";
import { download } from "../../../ui/download.ts";
import { dayText, percent } from "../../../ui/format.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { Bars } from "../../../ui/charts.tsx";
import { StatGroups } from "../../../ui/StatGroups.tsx";
import type { Family } from "../family.ts";
import { rich } from "../../../ui/rich.ts";
import { numberText, t } from "../../../platform/messages.ts";

const DAYS_SHOWN = 14;
const STANDINGS = { confused: t("Confused"), learning: t("Learning"), known: t("Known") };

export function ChildReport({ family }: { family: Family }): JSX.Element {
  const { name } = family.current.value;
  const { learner, days, missions } = family.progress.value;
  const words = wordResults(learner).sort((a, b) => a.word.localeCompare(b.word));
  const totals = {
    [t("Step")]: t("{done} of {total}", { done: stepOf(learner.footing) + 1, total: STEPS.length }),
    [t("Missions")]: missions,
    [t("Score")]: numberText(learner.score),
    [t("Rounds")]: learner.rounds,
    [t("Hits")]: learner.hits,
    [t("Matched from a card")]: words.reduce((sum, { matches }) => sum + matches, 0),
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
  const csv = (): string =>
    toCsv<WordResult>(words, {
      child: () => name,
      word: ({ word }) => word,
      standing: masteryOf,
      hits: ({ hits }) => hits,
      misses: ({ misses }) => misses,
      confused_with: ({ confusedWith }) => confusedWith.join(" "),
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
      <p>
        {t("Finds the right word {percent} of the time.", {
          percent: percent(ratio(learner.hits, learner.hits + learner.misses)),
        })}
      </p>
      {Object.entries(STANDINGS).map(([standing, title]) => {
        const listed = words.filter((result) => masteryOf(result) === standing);
        return (
          <Fragment key={standing}>
            <h2>
              {title}: {listed.length}
            </h2>
            <p class="reader" data-standing={standing}>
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
      <Bars title={t("Words found, by day")} bars={bars} max={1} empty={t("Nothing played yet.")} />
      <StatGroups
        groups={{
          [t("Totals")]: Object.entries(totals).map(([label, value]) => ({ key: label, label, value: String(value) })),
        }}
      />
    </Screen>
  );
}
