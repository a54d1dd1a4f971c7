import type { JSX } from "preact";
import { ratio } from "../../../core/engine/ratio.ts";
import { stepOf, STEPS } from "../../../core/hunt/ladder.ts";
import { masteryOf, wordResults, type Mastery } from "../../../core/hunt/learner.ts";
import type { ReadingProgress } from "../../../core/hunt/progress.ts";
import { LEVELS } from "../../../core/hunt/vocabulary.ts";
import { localDay } from "../../../storage/calendar.ts";
import { toCsv } from "../../../storage/spreadsheets.ts";
import { Button } from "../../../ui/Button.tsx";
import { download } from "../../../ui/download.ts";
import { DASH, dayText } from "../../../ui/format.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { progressOf, type Family } from "../family.ts";
import { t } from "../../../platform/messages.ts";

const HARDEST_SHOWN = 5;

interface Pupil {
  name: string;
  words: string;
  progress: ReadingProgress;
}

function countOf(standing: Mastery): (pupil: Pupil) => number {
  return ({ progress }) => wordResults(progress.learner).filter((result) => masteryOf(result) === standing).length;
}

/** The heading on the page, the heading in the file, and the cell. */
const COLUMNS: [string, string, (pupil: Pupil) => string | number | null][] = [
  [t("Child"), "child", ({ name }) => name],
  [t("Words"), "words", ({ words }) => words],
  [t("Step"), "step", ({ progress }) => stepOf(progress.learner.footing) + 1],
  [t("Missions"), "missions", ({ progress }) => progress.missions],
  [t("Rounds"), "rounds", ({ progress }) => progress.learner.rounds],
  [
    t("Percent right"),
    "percent_right",
    ({ progress: { learner } }) => {
      const share = ratio(learner.hits, learner.hits + learner.misses);
      return share && Math.round(share * 100);
    },
  ],
  [t("Known"), "known", countOf("known")],
  [t("Learning"), "learning", countOf("learning")],
  [t("Confused"), "confused", countOf("confused")],
  [t("Last played"), "last_played", ({ progress }) => Array.from(progress.days.keys()).sort().pop() ?? null],
  [
    t("Hardest words"),
    "hardest_words",
    ({ progress }) =>
      wordResults(progress.learner)
        .filter(({ review, misses }) => review && misses > 0)
        .sort((a, b) => b.misses - a.misses)
        .slice(0, HARDEST_SHOWN)
        .map(({ word }) => word)
        .join(", ") || null,
  ],
];

export async function readClass(family: Family): Promise<Pupil[]> {
  const pupils: Pupil[] = [];
  for (const child of family.children.value) {
    const { name, options } = child;
    const progress = progressOf(await family.historyOf(child));
    const level = options.level ?? STEPS[stepOf(progress.learner.footing)]!.level;
    pupils.push({
      name,
      words: family.lists.value.find((list) => list.id === options.listId)?.name ?? t(LEVELS[level]!),
      progress,
    });
  }
  return pupils.sort((a, b) => a.name.localeCompare(b.name));
}

export function ClassTable({ pupils }: { pupils: Pupil[] }): JSX.Element {
  const today = localDay(Date.now());
  const csv = (): string => toCsv(pupils, Object.assign({}, ...COLUMNS.map(([, name, cell]) => ({ [name]: cell }))));
  return (
    <Screen title={t("All children")} kind="sheet printable class-table">
      <div class="chips">
        <Button kind="chip" onClick={() => print()}>
          {t("Print")}
        </Button>
        <Button kind="chip" onClick={() => download(`word-hunt-children-${today}.csv`, csv(), "text/csv")}>
          {t("Export CSV")}
        </Button>
      </div>
      <table>
        <caption class="dim">
          {t("Word Hunt on {today}. Steps run from 1 to {steps}.", { today: dayText(today), steps: STEPS.length })}
        </caption>
        <thead>
          <tr>
            {COLUMNS.map(([heading]) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil, row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{pupil.name}</bdi>
              </th>
              {COLUMNS.slice(1).map(([heading, name, cell]) => (
                <td key={name} class={name} data-heading={heading}>
                  <bdi>{cell(pupil) ?? DASH}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Screen>
  );
}
