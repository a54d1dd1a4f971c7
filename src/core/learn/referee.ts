import type { Referee } from "../engine/referee.ts";
import type { RunSetup } from "../engine/record.ts";
import { t9Referee } from "../t9/referee.ts";
import { textReferee } from "../text/referee.ts";
import { attemptOf } from "./rules.ts";
import { isBattle, KEYPAD, packLesson, unpackLesson } from "./setup.ts";
import { verdictOf } from "./verdict.ts";

const refereeOf = ({ setup }: RunSetup): Referee =>
  (isBattle(unpackLesson(setup).step) ? t9Referee : textReferee) as Referee;

export const referee: Referee = {
  // No lesson is ranked.
  trace: () => undefined,
  botChoices: { step: ["review", "battle1"] },
  botSetup: (_, { step = "review" }: { step?: string }) =>
    packLesson({
      language: "en",
      layout: KEYPAD,
      step,
      targetWpm: 15,
      goalMinutes: 5,
      text: "the people will come and see what we can make with time and water",
    }),
  playBot: (rules, run, options, shouldStop) => refereeOf(run).playBot(rules, run, options, shouldStop),
  statistics(rules, record) {
    const attempt = attemptOf(rules, record);
    const { lesson, wpm, accuracy } = attempt;
    return { step: lesson.step, wordsPerMinute: wpm, accuracy, stars: verdictOf(attempt).stars };
  },
};
