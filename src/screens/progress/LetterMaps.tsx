import type { JSX } from "preact";
import { TICK_MS } from "../../core/engine/record.ts";
import { BASE_LETTERS } from "../../core/languages/accents.ts";
import { ENGLISH } from "../../core/languages/en.ts";
import type { Language } from "../../core/languages/language.ts";
import { findLanguage, loadPack } from "../../core/languages/registry.ts";
import { letterRows, likeliestLayout } from "../../core/layouts/layout.ts";
import type { Tallies } from "../../core/text/report.ts";
import { heatColours } from "../../modes/t9/HeatMap.tsx";
import { t } from "../../platform/messages.ts";
import { seenKeys } from "../../platform/seen-keys.ts";
import { localDay } from "../../storage/calendar.ts";
import { useApp } from "../../ui/context.ts";
import { DASH, dayText } from "../../ui/format.ts";
import { letterText } from "../../ui/letter-text.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { partsOf, type TimedRun, type TypingWay } from "./curves.ts";
import { lettersOf, runsNowAndEarlier } from "./letter-times.ts";

/** With fewer presses a letter's time is chance. */
const LEAST_PRESSES = 3;

/** The mean time of the letters together. */
function msOf(tallies: Tallies, letters: string[]): number | null {
  const sum = (field: "timed" | "gapTicks"): number =>
    letters.reduce((total, letter) => total + (tallies[letter]?.[field] ?? 0), 0);
  return sum("timed") < LEAST_PRESSES ? null : (sum("gapTicks") * TICK_MS) / sum("timed");
}

interface MapProps {
  language: Language;
  tallies: Tallies;
  colourOf(ms: number | null): string | undefined;
}

/** A key has room for three characters. */
const msText = (ms: number | null): string => (ms === null ? DASH : ms < 999 ? String(Math.round(ms)) : "1k+");

function KeyboardMap({ language, tallies, colourOf }: MapProps): JSX.Element {
  const rows = letterRows(likeliestLayout(language, seenKeys()), language);
  const width = `${100 / Math.max(...rows.map(({ length }) => length))}%`;
  // An accented letter with no key of its own is counted on its base letter's.
  const keyless = language.alphabet.split("").filter((letter) => !rows.some((row) => row.includes(letter)));
  const lettersOn = (key: string): string[] => [
    key,
    ...keyless.filter((letter) => BASE_LETTERS[letter.charCodeAt(0)] === key.charCodeAt(0)),
  ];
  return (
    <div class="letter-map" translate={false} lang={language.code}>
      {rows.map((row) => (
        <ul key={row[0]}>
          {row.map((letter) => {
            const ms = msOf(tallies, lettersOn(letter));
            return (
              <li key={letter} data-letter={letter} style={{ width, background: colourOf(ms) }}>
                <b>{letterText(letter)}</b> <small>{msText(ms)}</small>
              </li>
            );
          })}
        </ul>
      ))}
    </div>
  );
}

function KeypadMap({ language, tallies, colourOf }: MapProps): JSX.Element {
  return (
    <div class="letter-map of-keypad" translate={false} lang={language.code}>
      {["", ...language.keys].map((letters, index) => (
        <ul key={letters} aria-label={String(index + 1)} data-key={index + 1}>
          {letters.split("").map((letter) => {
            const ms = msOf(tallies, [letter]);
            return (
              <li key={letter} data-letter={letter} style={{ background: colourOf(ms) }}>
                <b>{letterText(letter)}</b> <small>{msText(ms)}</small>
              </li>
            );
          })}
        </ul>
      ))}
    </div>
  );
}

function daysText(runs: TimedRun[]): string {
  const days = runs.map(({ finishedAt }) => localDay(finishedAt)).sort();
  return Array.from(new Set([days[0]!, days[days.length - 1]!]), dayText).join(" – ");
}

/** The keys, coloured by each letter's time in `runs`: now, and four weeks ago on the same scale. */
export function LetterMaps({ way, runs }: { way: TypingWay; runs: TimedRun[] }): JSX.Element {
  const { store } = useApp();
  const [controls, code] = partsOf(way);
  const { value } = useLoaded(
    "letters",
    async () => {
      const language = (await loadPack(findLanguage(code) ?? "en"))?.language ?? ENGLISH;
      const maps = [];
      for (const some of runsNowAndEarlier(runs, Date.now()))
        maps.push({ some, tallies: await lettersOf(store, some) });
      return { language, maps };
    },
    { key: way, inputs: [runs.length] },
  );
  if (!value) return <p class="dim">{t("Loading…")}</p>;

  const { language, maps } = value;
  const times = maps.map(({ tallies }) => language.alphabet.split("").map((letter) => msOf(tallies, [letter])));
  const colourOf = heatColours([...times[0]!, ...times[1]!]);
  const Keys = controls === "letters" ? KeyboardMap : KeypadMap;
  return (
    <>
      <p class="dim">{t("Each letter's time in ms. Blue is quick, and red is slow.")}</p>
      {maps.map(({ some, tallies }, index) => (
        <div key={index} data-letters={index === 0 ? "now" : "earlier"}>
          <p class="spread">
            <span>{index === 0 ? t("Latest") : t("Four weeks ago")}</span>{" "}
            {some.length > 0 && <span class="dim">{daysText(some)}</span>}
          </p>
          {some.length > 0 ? (
            <Keys language={language} tallies={tallies} colourOf={colourOf} />
          ) : (
            <p class="dim">{t("No runs from then to compare with.")}</p>
          )}
        </div>
      ))}
    </>
  );
}
