import type { JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import { daysAfter } from "../../../protocol/class-progress.ts";
import type { KeyKind, WeekFigures } from "../../../protocol/class-report.ts";
import { DAY_MS, dayStartMs, utcDay } from "../../../protocol/days.ts";
import { AxisChart, type Point } from "../../../ui/AxisChart.tsx";
import { dayText } from "../../../ui/format.ts";
import { keysText } from "../../../ui/keys-text.ts";
import { downloadCsv, SectionHead, type Column } from "./DataTable.tsx";

export const KEY_KINDS: KeyKind[] = ["letters", "keypad"];

export const speedHeading = (keys: KeyKind): string => t("Words a minute") + keysText(keys);

/** A week without play has no speed, but it does have minutes: none. */
function everyWeek(weeks: WeekFigures[], last: string): WeekFigures[] {
  const all: WeekFigures[] = [];
  for (let week = weeks[0]?.week; week && week <= last; week = daysAfter(week, 7))
    all.push(weeks.find((each) => each.week === week) ?? { week, minutes: 0, wordsPerMinute: {} });
  return all;
}

interface Props {
  title: string;
  fileName: string;
  weeks: WeekFigures[];
  lastWeek: string;
}

export function WeekCharts({ title, fileName, weeks, lastWeek }: Props): JSX.Element {
  const all = everyWeek(weeks, lastWeek);
  const figures: Column<WeekFigures>[] = [
    ...KEY_KINDS.map((keys) => ({
      name: keys,
      heading: speedHeading(keys),
      value: ({ wordsPerMinute }: WeekFigures) => wordsPerMinute[keys] ?? null,
    })),
    { name: "minutes", heading: t("Minutes"), value: ({ minutes }) => minutes },
  ];
  const columns = [{ name: "week", heading: t("Week"), value: ({ week }: WeekFigures) => week }, ...figures];
  const chart = ({ name, heading, value }: Column<WeekFigures>): JSX.Element | false => {
    const line = all
      .filter((each) => value(each) !== null)
      .map((each): Point => [dayStartMs(each.week) / DAY_MS, value(each) as number]);
    return (
      line.length > 0 && (
        <AxisChart
          key={name}
          title={heading}
          line={line}
          dots={line}
          formatX={(day) => dayText(utcDay(day * DAY_MS))}
          formatY={(figure) => String(Math.round(figure))}
          colour={name === "minutes" ? "#ffe066" : "#5cf2ff"}
        />
      )
    );
  };
  return (
    <section data-table="weeks">
      <SectionHead
        title={title}
        onExport={all.length > 0 ? () => downloadCsv(`${fileName} weeks`, all, columns) : undefined}
      />
      <div class="columns">{figures.map(chart)}</div>
      <p class="dim">{all.length > 0 ? t("Speed is from Sprints and lessons.") : t("Nothing has been played yet.")}</p>
    </section>
  );
}
