import type { JSX } from "preact";
import { ratio } from "../../core/engine/ratio.ts";
import { TICK_MS } from "../../core/engine/record.ts";
import type { Language } from "../../core/languages/language.ts";
import { addTallies } from "../../core/t9/statistics/letters.ts";
import type { LetterTally } from "../../core/t9/statistics/types.ts";
import { css, mix } from "../../canvas/art/colour.ts";
import { DASH, percent } from "../../ui/format.ts";
import { t } from "../../platform/messages.ts";

/** The slower a key is beside the others, the redder. */
export function heatColours(timesMs: (number | null)[]): (ms: number | null) => string | undefined {
  const times = timesMs.filter((ms) => ms !== null);
  const fastest = Math.min(...times);
  // Keys that differ by little should all look calm.
  const spread = Math.max(Math.max(...times) - fastest, fastest / 2);
  return (ms) => (ms === null ? undefined : css(mix(0x14607a, 0xb02c3c, (ms - fastest) / (spread || 1))));
}

/** The keypad, with each key's time and share of mistakes. */
export function HeatMap({ language, letters }: { language: Language; letters: LetterTally[] }): JSX.Element {
  const keys = language.captions.map((name, key) => {
    const { correct, mistakes, timed, gapTicks } = language.keys[key]!.split("")
      .map((letter) => letters[language.alphabet.indexOf(letter)]!)
      .reduce(addTallies);
    return { name, ms: ratio(gapTicks * TICK_MS, timed), mistakeRate: ratio(mistakes, correct + mistakes) };
  });
  const colourOf = heatColours(keys.map(({ ms }) => ms));
  return (
    <div>
      <h2>{t("Keypad heat map")}</h2>
      <ul class="heat">
        <li class="dim">
          {t("time")}
          <br />
          {t("wrong")}
        </li>
        {keys.map(({ name, ms, mistakeRate }, index) => (
          <li key={name} style={{ background: colourOf(ms) }}>
            <b>
              {index + 2} {name}
            </b>
            <br />
            {ms === null ? DASH : t("{ms} ms", { ms: Math.round(ms) })}
            <br />
            {percent(mistakeRate)}
            <i style={{ width: `${Math.min(100, (mistakeRate ?? 0) * 500)}%` }} />
          </li>
        ))}
      </ul>
    </div>
  );
}
