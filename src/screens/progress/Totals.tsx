import type { JSX } from "preact";
import type { Controls } from "../../core/engine/record.ts";
import { MODES } from "../../core/modes.ts";
import { findEntry } from "../../modes/index.ts";
import { numberText, t } from "../../platform/messages.ts";
import { addDays, localDay } from "../../storage/calendar.ts";
import { bestKey, type Overview } from "../../storage/overview.ts";
import { Bars } from "../../ui/charts.tsx";
import { useApp } from "../../ui/context.ts";
import { dayText, decimal } from "../../ui/format.ts";
import { Row } from "../../ui/Row.tsx";
import { mean, partsOf, type TypingWay } from "./curves.ts";

const DAYS_SHOWN = 7;
const DAYS_AVERAGED = 28;

export function MinutesADay({ days }: Overview): JSX.Element {
  const today = localDay(Date.now());
  const minutes = Array.from({ length: DAYS_AVERAGED }, (_, index) => {
    const day = addDays(today, index + 1 - DAYS_AVERAGED);
    return { day, value: (days[day]?.playMs ?? 0) / 60_000 };
  });
  const bars = minutes
    .slice(-DAYS_SHOWN)
    .map(({ day, value }) => ({ label: dayText(day), value, text: decimal(value) }));
  return (
    <>
      <Bars title={t("Minutes a day")} stat="minutesADay" bars={bars} />
      <p class="dim">
        {t("Average over four weeks: {minutes}", { minutes: decimal(mean(minutes.map(({ value }) => value))) })}
      </p>
    </>
  );
}

/** Each game's best run on the keys of `way`, over all its days and texts. A speed is only of the way's language. */
export function Bests({ overview, way }: { overview: Overview; way?: TypingWay }): JSX.Element | null {
  const app = useApp();
  const { bests, lastKeys } = overview;
  const [controls, language] = way ? partsOf(way) : [];
  const keysOf = (id: string): Controls => controls ?? lastKeys[id]?.keys ?? "keypad";
  const byMode: Overview["bests"] = {};
  for (const [key, best] of Object.entries(bests)) {
    const [id = ""] = key.split("/", 1);
    if (key.startsWith(bestKey(id, keysOf(id))) && best!.score > (byMode[id]?.score ?? 0)) byMode[id] = best;
  }
  const rows = MODES.filter(({ id, boards }) => boards && !findEntry(id)?.isHidden?.(app)).map(
    ({ id, title, boards, bestsBy }) => {
      const { pointsPerWpm } = boards!;
      const best = pointsPerWpm && bestsBy ? bests[bestKey(id, keysOf(id), language)] : byMode[id];
      return (
        best && (
          <li key={id} data-best={id}>
            <Row onClick={() => app.router.go({ to: "history/run", run: best.runId })}>
              <span class="grow">{t(title)}</span>{" "}
              <span>{pointsPerWpm ? `${decimal(best.score / pointsPerWpm)} ${t("WPM")}` : numberText(best.score)}</span>
            </Row>
          </li>
        )
      );
    },
  );
  if (!rows.some(Boolean)) return null;
  return (
    <>
      <h2>{t("Your bests")}</h2>
      <ul class="rows">{rows}</ul>
    </>
  );
}
