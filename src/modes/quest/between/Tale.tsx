import type { JSX, VNode } from "preact";
import type { App } from "../../../app/app.ts";
import type { Ending } from "../../../app/ending.ts";
import { unpackRecord } from "../../../core/engine/codec.ts";
import { wordsPerMinuteOfPace } from "../../../core/engine/highlights.ts";
import { loadPack, type LanguageCode } from "../../../core/languages/registry.ts";
import { loadRules } from "../../../core/modes.ts";
import { CURSE_IDS } from "../../../core/quest/ids.ts";
import { chronicleOf, type Chronicle } from "../../../core/quest/progress/chronicle.ts";
import { progressBefore, progressOf, type Reward } from "../../../core/quest/progress/progress.ts";
import type { QuestRules } from "../../../core/quest/rules.ts";
import { codeOf, digitAt } from "../../../core/t9/keypad.ts";
import { weakestLetters } from "../../../core/t9/statistics/letters.ts";
import { reportRun } from "../../../core/t9/statistics/report.ts";
import type { RunReport } from "../../../core/t9/statistics/types.ts";
import { logged, within } from "../../../platform/failures.ts";
import { Curve } from "../../../ui/charts.tsx";
import { letterText } from "../../../ui/letter-text.ts";
import { Link } from "../../../ui/Link.tsx";
import { stageName } from "../../t9/view/names.ts";
import { HeldSpells } from "../Spells.tsx";
import { CURSE_TEXTS } from "../text.ts";
import { FEAT_TEXTS, ROBE_NAMES, WAND_NAMES } from "./texts.ts";
import { t } from "../../../platform/messages.ts";
import { decimal } from "../../../ui/format.ts";

export function rewardName(reward: Reward): string {
  return "robe" in reward ? ROBE_NAMES[reward.robe] : WAND_NAMES[reward.wand];
}

/** The one thing that would have helped most. `example` is an easy word of the run's language. */
function adviceFor(
  { language, season }: QuestRules,
  { stats, letters, troubleWords, isOnKeyboard }: RunReport,
  run: Chronicle,
  example: string,
  hasLetterKeys: boolean,
): string {
  const [letter] = weakestLetters(language, letters);
  const unused = run.spells.find(({ id, acts }) => season.spells[id].on.cast && acts === 0);
  if (stats.correctKeypresses === 0 && (stats.totalKeypresses > 0 ? isOnKeyboard : hasLetterKeys))
    return t("Type a word. Its first letter locks on to it.");
  if (stats.correctKeypresses === 0)
    return t("Press each letter's key once. For {word}, that is {digits}.", {
      word: example,
      digits: codeOf(language, example).split("").join(" "),
    });
  if (stats.accuracy !== null && stats.accuracy < 0.9)
    return t("Slow down a little. Clean words pay more, and power your spells.");
  if (unused && run.chapters.length > 10) return t("Cast your spell when words get low. It never left your wand.");
  if (letter && isOnKeyboard) return t("The letter {letter} slowed you most.", { letter: letterText(letter) });
  if (letter)
    return t("The letter {letter}, on key {digit}, slowed you most.", {
      letter: letterText(letter),
      digit: digitAt(language, letter),
    });
  if (troubleWords.length > 0)
    return t('The word "{word}" tripped you last.', { word: troubleWords[troubleWords.length - 1] });
  return t("Read the next word while you finish this one. A higher pace pays more.");
}

function PaceGraph({ chapters }: Chronicle): JSX.Element {
  const paces = [chapters[0]!.pace, ...chapters.map(({ pace, measured }) => measured ?? pace)];
  return (
    <Curve
      title={t("The game's pace, in words a minute")}
      values={paces}
      format={(pace) => decimal(wordsPerMinuteOfPace(pace / 100), 0)}
      span={[t("Start"), stageName(chapters[chapters.length - 1]!.stage)]}
      colour="#7dff8a"
    />
  );
}

/** What only this run has opened. */
async function newsOf(app: App, { summary }: Ending): Promise<string[]> {
  const overview = await within(app.refreshOverview()).catch(logged("read what the run has unlocked"));
  if (!overview || summary.isRace || app.lastEnding?.run.runId !== summary.runId || !app.lastEnding.isStored) return [];
  const [before, after] = [progressBefore(overview.marks, summary.marks), progressOf(overview.marks)];
  const feats = after.feats.filter(({ count, goal }, index) => count === goal && before.feats[index]!.count < goal);
  return [
    ...CURSE_IDS.slice(before.openCurses, after.openCurses).map((id) =>
      t("New curse: {curse}", { curse: CURSE_TEXTS[id][0] }),
    ),
    ...feats.map(({ id, reward }) => `${FEAT_TEXTS[id]}: ${rewardName(reward)}`),
  ];
}

/** The spells, the pace and one thing to practise. */
export async function tale(ending: Ending, app: App, isResult: boolean): Promise<VNode> {
  const rules = (await loadRules(ending.run.record)) as QuestRules;
  const record = unpackRecord(ending.run.record);
  const chronicle = chronicleOf(rules, record);
  const example = (await loadPack(rules.language.code as LanguageCode))?.tutorial[0] ?? "cat";
  const news = isResult ? await newsOf(app, ending) : [];
  return (
    <div class="tale">
      {news.map((line) => (
        <p key={line} class="best">
          ★ {line}
        </p>
      ))}
      <HeldSpells spells={chronicle.spells} names={rules.season.lexicon.spellNames} />
      {chronicle.curses.length > 0 && (
        <p class="dim">
          {t("Curses: {curses}", { curses: chronicle.curses.map((id) => CURSE_TEXTS[id][0]).join(", ") })}
        </p>
      )}
      <PaceGraph {...chronicle} />
      <h2>{t("To practise")}</h2>
      <p data-advice>{adviceFor(rules, reportRun(rules, record), chronicle, example, app.hasLetterKeys.value)}</p>
      {isResult && <Link route={{ to: "quest" }}>{t("Spellbook")}</Link>}
    </div>
  );
}
