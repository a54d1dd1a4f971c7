import type { figuresOf } from "../../core/t9/statistics/report.ts";
import type { RunReport } from "../../core/t9/statistics/types.ts";
import { DASH, decimal, duration, percent, seconds } from "../../ui/format.ts";
import { letterText } from "../../ui/letter-text.ts";
import { statRowsOf, times, type StatRow } from "../../ui/stat-rows.ts";
import { t } from "../../platform/messages.ts";

/** The speed, and the 45 statistics that are figures. The other three are charts. */
export function runStatGroups(
  stats: ReturnType<typeof figuresOf>,
  keyboard?: Pick<RunReport, "mostPressedLetter">,
): Record<string, StatRow[]> {
  const row = statRowsOf(stats);
  return {
    [t("Run")]: [
      row("score", t("Score")),
      row("completionMs", t("Completion time"), duration),
      row("season", t("Game version / season"), (season) => `${__VERSION__} / ${season}`),
      row("accuracy", t("Accuracy"), percent),
      row("highestMultiplier", t("Highest multiplier"), times),
      row("longestLetterCombo", t("Longest letter combo")),
      row("longestPerfectWordStreak", t("Longest perfect word streak")),
    ],
    [t("Combat")]: [
      row("enemiesDefeated", t("Enemies defeated")),
      row("bossesDefeated", t("Bosses defeated")),
      row("livesLost", t("Lives lost")),
      row("extraLivesEarned", t("Extra lives earned")),
      row("maximumLivesHeld", t("Maximum lives held")),
    ],
    [t("Typing")]: [
      row("wordsPerMinute", t("Words a minute"), decimal),
      row("correctKeypresses", t("Correct keypresses")),
      row("incorrectKeypresses", t("Incorrect keypresses")),
      row("totalKeypresses", t("Total keypresses")),
      row("t9Efficiency", keyboard ? t("Efficiency") : t("T9 efficiency"), percent),
      row("wordsCompleted", t("Words completed")),
      row("wordsMissed", t("Words missed")),
      row("perfectWords", t("Perfect words")),
      row("perfectWordRate", t("Perfect word percentage"), percent),
      row("averageWordLength", t("Average word length"), decimal),
      row("longestWordCompleted", t("Longest word completed")),
    ],
    [t("Bosses")]: [
      row("bossSentencesCompleted", t("Boss sentences completed")),
      row("bossSentencesFailed", t("Boss sentences failed")),
      row("bossAccuracy", t("Boss accuracy"), percent),
      row("fastestBossSentence", t("Fastest boss sentence"), (fastest) =>
        fastest ? `${seconds(fastest.ms)}, "${fastest.text}"` : DASH,
      ),
    ],
    [t("Power-ups")]: [
      row("powerUpsSpawned", t("Power-ups spawned")),
      row("powerUpsCollected", t("Power-ups collected")),
      row("powerUpsMissed", t("Power-ups missed")),
      row("extraLifeCollected", t("Extra life collected")),
      row("halfSpeedCollected", t("Half speed collected")),
      row("halfLengthCollected", t("Half length collected")),
      row("screenWipeCollected", t("Screen wipe collected")),
      row("enemiesWiped", t("Enemies destroyed by screen wipes")),
      row("slowMotionUptime", t("Slow motion uptime"), percent),
    ],
    [t("Highlights")]: [
      row("closestCallUnits", t("Closest call"), (units) =>
        units === null ? DASH : t("{distance} units", { distance: decimal(units) }),
      ),
      row("clutchSaves", t("Clutch saves")),
      row("mostDifficultWord", t("Most difficult word typed")),
      row("mostCommonWord", t("Most common word typed")),
      keyboard
        ? row("mostPressedDigit", t("Most typed letter"), () => letterText(keyboard.mostPressedLetter ?? DASH))
        : row("mostPressedDigit", t("Most pressed T9 digit")),
      row("pausedMs", t("Time spent paused"), duration),
      row("longestSessionMs", t("Longest continuous play session"), duration),
    ],
    [t("Analysis")]: [
      row("averageReactionMs", t("Average reaction time"), seconds),
      row("averageLockOnMs", t("Average lock-on time"), seconds),
      row("averageMultiplier", t("Average multiplier"), times),
    ],
  };
}
