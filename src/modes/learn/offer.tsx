import type { VNode } from "preact";
import type { Ending } from "../../app/ending.ts";
import type { Route } from "../../app/route.ts";
import { unpackRecord } from "../../core/engine/codec.ts";
import { loadRules } from "../../core/modes.ts";
import { isT9Rules } from "../../core/t9/rules.ts";
import { weakestLetters } from "../../core/t9/statistics/letters.ts";
import { reportRun } from "../../core/t9/statistics/report.ts";
import { t } from "../../platform/messages.ts";
import { letterText } from "../../ui/letter-text.ts";
import { Link } from "../../ui/Link.tsx";
import type { MissedLetters } from "../client.ts";

/** Below these, no few letters are to blame, and the course helps more than a drill. */
const SLOW_WPM = { keyboard: 20, keypad: 12 };
const FEWEST_KEYS = 60;
const CARELESS_ACCURACY = 0.85;
const MOST_MISSED_WORDS = 12;

export interface Advice {
  label: string;
  reason: string;
  route: Route;
}

const drill = ({ letters, language }: MissedLetters): Advice => ({
  label: t("Drill: {letters}", { letters: letters.map(letterText).join(" ") }),
  reason: t("These letters slowed you most."),
  route: { to: "learn/drill", letters: letters.join(""), language },
});

/** The lesson that would help most after a run. */
export async function adviceAfter(
  { run, summary }: Pick<Ending, "run" | "summary">,
  missedLetters?: MissedLetters,
): Promise<Advice> {
  const course = (reason: string): Advice => ({ label: t("Take a lesson"), reason, route: { to: "learn" } });
  const rules = await loadRules(run.record);
  const report = isT9Rules(rules) ? reportRun(rules, unpackRecord(run.record)) : undefined;
  const { correctKeypresses, playMs } = summary.lifetime;
  const wpm = report ? (report.wordsPerMinute ?? 0) : (12_000 * correctKeypresses) / (playMs || 1);
  const isSlow = wpm < SLOW_WPM[summary.controls === "letters" ? "keyboard" : "keypad"];
  if (isSlow) return course(t("The course builds speed, a few keys at a time."));
  if ((summary.accuracy ?? 1) < CARELESS_ACCURACY) return course(t("The course trains accuracy first."));

  if (missedLetters?.letters.length) return drill(missedLetters);
  if (report && isT9Rules(rules)) {
    const language = rules.language.code;
    const weak = correctKeypresses >= FEWEST_KEYS ? weakestLetters(rules.language, report.letters) : [];
    const missed = report.troubleWords.filter((word) => !word.includes(" ")).slice(-MOST_MISSED_WORDS);
    if (weak.length > 0) return drill({ letters: weak, language });
    if (missed.length > 0)
      return {
        label: t("Drill missed words"),
        reason: t("{count} from your last run", { count: missed.length }),
        route: { to: "play", mode: "learn", step: "missed", words: missed.join(" "), language },
      };
  }
  return course(t("The course finds your weakest letters."));
}

export async function offer(ending: Ending, missed?: MissedLetters): Promise<VNode> {
  const { label, reason, route } = await adviceAfter(ending, missed);
  return (
    <Link key="lesson" name="lesson" route={route} detail={reason}>
      {label}
    </Link>
  );
}
