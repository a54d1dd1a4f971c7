import type { JSX } from "preact";
import { ratio } from "../../core/engine/ratio.ts";
import { TICK_MS } from "../../core/engine/record.ts";
import { BASE_LETTERS } from "../../core/languages/accents.ts";
import type { Language } from "../../core/languages/language.ts";
import { letterRows, likeliestLayout } from "../../core/layouts/layout.ts";
import { addTallies } from "../../core/t9/statistics/letters.ts";
import type { RunReport } from "../../core/t9/statistics/types.ts";
import { t } from "../../platform/messages.ts";
import { seenKeys } from "../../platform/seen-keys.ts";
import { Bars } from "../../ui/charts.tsx";
import { DASH } from "../../ui/format.ts";
import { letterText } from "../../ui/letter-text.ts";
import { heatColours } from "./HeatMap.tsx";
import "./letter-keys.css";

/** A key has room for three characters. */
const msText = (ms: number | null): string => (ms === null ? DASH : ms < 999 ? String(Math.round(ms)) : "1k+");

/** The player's keyboard, with each letter's time and misses, and the letters that they confuse. */
export function KeyboardHeatMap({ language, report }: { language: Language; report: RunReport }): JSX.Element {
  const { letters, confusions, mostPressedLetter } = report;
  if (mostPressedLetter === null)
    return <p class="dim">{t("This run did not record which letters were typed, so it has no heat map.")}</p>;

  const layout = likeliestLayout(language, seenKeys());
  const rows = letterRows(layout, language);
  // An accented letter with no key of its own is counted on its base letter's.
  const keyOf = (letter: string): string =>
    rows.some((row) => row.includes(letter)) ? letter : String.fromCharCode(BASE_LETTERS[letter.charCodeAt(0)]!);
  const keys = rows.map((row) =>
    row.map((name) => {
      const { mistakes, timed, gapTicks } = letters
        .filter((_, index) => keyOf(language.alphabet[index]!) === name)
        .reduce(addTallies);
      return { name, mistakes, ms: ratio(gapTicks * TICK_MS, timed) };
    }),
  );
  const colourOf = heatColours(([] as (number | null)[]).concat(...keys.map((row) => row.map(({ ms }) => ms))));
  const width = `${100 / Math.max(...rows.map(({ length }) => length))}%`;
  return (
    <div>
      <h2>{t("Keyboard heat map")}</h2>
      <p class="dim">{t("{layout}. Under each letter: its time in ms, and its misses.", { layout: layout.name })}</p>
      <div class="key-heat" translate={false} data-layout={layout.id}>
        {keys.map((row) => (
          <ul key={row[0]!.name}>
            {row.map(({ name, ms, mistakes }) => (
              <li key={name} style={{ width, background: colourOf(ms) }}>
                <b>{letterText(name)}</b> <span>{msText(ms)}</span> <span>{mistakes || "·"}</span>
              </li>
            ))}
          </ul>
        ))}
      </div>
      <Bars
        title={t("Commonest confusions")}
        bars={confusions.map(({ typed, wanted, count }) => ({
          label: t("{typed} for {wanted}", { typed: letterText(typed), wanted: letterText(wanted) }),
          value: count,
          colour: "#f0354f",
        }))}
        empty={t("None.")}
      />
    </div>
  );
}
