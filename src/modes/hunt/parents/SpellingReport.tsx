import { Fragment, type JSX } from "preact";
import { spellingMasteryOf, type SpellingMastery, type SpellingResult } from "../../../core/hunt/spelling.ts";
import { t } from "../../../platform/messages.ts";

const MISSPELLINGS_SHOWN = 4;
const STANDINGS: Record<SpellingMastery, string> = {
  misspelt: t("Misspelt"),
  learning: t("Spelt with help"),
  known: t("Spelt with no help"),
  unspoken: t("Shown and covered, because no voice could say them"),
  soundAlike: t("Spelt with one letter of help, because another word sounds the same"),
};

/** As in "frend ×2, freind", with the latest tries first. */
export function misspellingsText({ misspellings }: SpellingResult, most = Infinity): string {
  return Array.from(new Set(misspellings.slice().reverse()))
    .slice(0, most)
    .map((text) => ({ text, times: misspellings.filter((each) => each === text).length }))
    .map(({ text, times }) => (times > 1 ? `${text} ×${times}` : text))
    .join(", ");
}

function wordText(result: SpellingResult): string {
  const { word, misspellings } = result;
  return misspellings.length > 0
    ? t("{word} (wrote {others})", { word, others: misspellingsText(result, MISSPELLINGS_SHOWN) })
    : word;
}

export function SpellingReport({ results }: { results: SpellingResult[] }): JSX.Element {
  return (
    <>
      <h2 class="subject">{t("Spelling")}</h2>
      {results.length === 0 && <p>{t("No word has been spelt yet.")}</p>}
      {Object.entries(STANDINGS).map(([standing, title]) => {
        const listed = results.filter((result) => spellingMasteryOf(result) === standing);
        return (
          listed.length > 0 && (
            <Fragment key={standing}>
              <h3>
                {title}: {listed.length}
              </h3>
              <p class="reader" translate={false} data-spelling={standing}>
                {listed.map(wordText).join(", ")}
              </p>
            </Fragment>
          )
        );
      })}
    </>
  );
}
