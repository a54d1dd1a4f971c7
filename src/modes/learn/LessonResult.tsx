import type { JSX } from "preact";
import type { App } from "../../app/app.ts";
import type { Ending } from "../../app/ending.ts";
import type { Route } from "../../app/route.ts";
import { unpackRecord } from "../../core/engine/codec.ts";
import { courseOf, marksWithout, MAX_TRIES, nextStepOf, type Course } from "../../core/learn/course.ts";
import { attemptOf } from "../../core/learn/rules.ts";
import { drilledLetters, isBattle, isExtra } from "../../core/learn/setup.ts";
import { GRADUATE_MARK, PASS_ACCURACY, PLACEMENT_ACCURACY, verdictOf, type Attempt } from "../../core/learn/verdict.ts";
import { loadRules } from "../../core/modes.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { percent } from "../../ui/format.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Tiles } from "../../ui/Tiles.tsx";
import { useSettled } from "../../ui/use-settled.ts";
import { SCENES } from "../../ui/scenes.ts";
import { typingFigures } from "../typing-figures.tsx";
import { Stars } from "./CourseMap.tsx";
import { Goal } from "./Goal.tsx";
import { nextLessonText, WeakLetters } from "./Home.tsx";
import { loadStudy, type Study } from "./study.ts";
import { starsText, stepName } from "./texts.ts";

export async function attemptAt({ run }: Ending): Promise<Attempt> {
  return attemptOf(await loadRules(run.record), unpackRecord(run.record));
}

/** What the lesson did, or why it opened nothing. `before` is the course without it. */
export function verdictText(attempt: Attempt, before: Course, after: Course): string {
  const { lesson, isFinished } = attempt;
  const { stars, isTooSlow, isTooCareless } = verdictOf(attempt);
  const isPlacement = lesson.step === "placement";
  const accuracy = percent(isPlacement ? PLACEMENT_ACCURACY : PASS_ACCURACY);
  const hasOpened = after.reached > before.reached;
  if (!isFinished)
    return isBattle(lesson.step) ? t("Type at least half of the words to win.") : t("It was not typed to its end.");
  if (hasOpened && isPlacement)
    return after.steps.slice(after.reached).some(({ kind }) => kind === "letters")
      ? t("You know some keys already, so they are open.")
      : t("You know your keys. Every letter is open.");
  if (hasOpened && stars === 0) return t("Ten tries are enough. Go on, and come back for the stars.");
  if (isTooCareless)
    return isTooSlow || isExtra(lesson.step)
      ? t("Accuracy comes first. Slow down until {accuracy} of your keys are right.", { accuracy })
      : t("Fast enough, but speed alone opens nothing. Slow down until {accuracy} of your keys are right.", {
          accuracy,
        });
  if (isPlacement)
    return after.reached === 0 ? t("The course starts with the first keys.") : t("Your place stays as it was.");
  if (isTooSlow) return t("Accurate enough. The speed to reach was {wpm} WPM.", { wpm: lesson.targetWpm });
  return hasOpened && after.reached < after.steps.length ? t("Passed. The next step is open.") : t("Well typed.");
}

/** The same kind of lesson, with a new text. */
function againRoute({ lesson: { step, language, text } }: Attempt): Route {
  const letters = drilledLetters(step) || undefined;
  const words = step === "missed" ? Array.from(new Set(text.split(" "))).join(" ") : undefined;
  return { to: "play", mode: "learn", step: letters ? "drill" : step, letters, words, language };
}

interface Props {
  ending: Ending;
  attempt: Attempt;
  study: Study;
  verdict: string;
  hasEarnedRobe: boolean;
}

function LessonResult({ ending, attempt, study, verdict, hasEarnedRobe }: Props): JSX.Element {
  const { router, people } = useApp();
  const { lesson, wpm, accuracy } = attempt;
  const { course, layout } = study;
  const { stars } = verdictOf(attempt);
  const again = (): void => router.replace(againRoute(attempt));
  const next = isExtra(lesson.step) ? again : (): void => router.replace({ to: "play", mode: "learn" });
  // A pupil's home says what is left of their work.
  const leave = (): void => router.replace({ to: people.isPupil ? "menu" : "learn" }, Infinity);
  const step = course.steps[course.reached];
  useSettled();
  return (
    <Screen
      title={stepName(lesson)}
      kind={`dialog result lesson ${stars > 0 ? "won" : ""}`}
      art={stars > 0 ? SCENES.won : SCENES.camp}
      keys={{ 1: next }}
      left={{ label: people.isPupil ? t("Menu") : t("Learn"), key: "0", run: leave }}
      right={{ label: t("Play again"), key: "#", run: again }}
      onBack={leave}
    >
      {lesson.step !== "placement" && (
        <p class="stars" role="img" aria-label={starsText(stars)} data-stars={stars}>
          <Stars count={stars} scale={2} />
        </p>
      )}
      <p data-verdict data-score={ending.summary.score}>
        {verdict}
      </p>
      {hasEarnedRobe && <p class="ribbon">★ {t("You have earned the Scholar's robe, to wear in Quest.")}</p>}
      <Tiles figures={typingFigures(wpm, accuracy)} />
      <Button kind="primary" shortcut="1" onClick={next} detail={!isExtra(lesson.step) && nextLessonText(study)}>
        {isExtra(lesson.step) ? t("Continue") : stepName({ step: nextStepOf(course), layout })}
      </Button>
      {hasEarnedRobe && <Link route={{ to: "quest/feats" }}>{t("Feats")}</Link>}
      {step?.id === lesson.step && step.tries >= MAX_TRIES / 2 && (
        <p class="dim">{t("Tries until the next step opens anyway: {count}", { count: MAX_TRIES - step.tries })}</p>
      )}
      <WeakLetters study={study} />
      <Goal minutes={study.choices.goalMinutes} />
    </Screen>
  );
}

export async function lessonResult(ending: Ending, app: App): Promise<JSX.Element> {
  const attempt = await attemptAt(ending);
  const study = await loadStudy(app, attempt.lesson);
  const marks = app.overview.value?.marks ?? {};
  const own = ending.isStored ? ending.summary.marks : [];
  const before = courseOf(study.course.curriculum, marksWithout(marks, own));
  const hasEarnedRobe = marks[GRADUATE_MARK] === 1 && !!own?.includes(GRADUATE_MARK);
  const verdict = verdictText(attempt, before, study.course);
  return <LessonResult {...{ ending, attempt, study, verdict, hasEarnedRobe }} />;
}
