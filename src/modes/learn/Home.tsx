import type { JSX } from "preact";
import { nextStepOf } from "../../core/learn/course.ts";
import { lessonTargetWpm } from "../../core/learn/plan.ts";
import { isBattle } from "../../core/learn/setup.ts";
import { PASS_ACCURACY } from "../../core/learn/verdict.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { percent } from "../../ui/format.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Stretch, stretchesOf } from "./CourseMap.tsx";
import { Goal } from "./Goal.tsx";
import type { Study } from "./study.ts";
import { layoutText, spaced, stepName } from "./texts.ts";
import { useStudy } from "./use-study.ts";

/** What the next lesson asks. */
export function nextLessonText({ course, learner, choices }: Study): string {
  const step = nextStepOf(course);
  if (step === "placement") return t("One minute, to skip what you know.");
  if (step === "review") return t("You have finished the course. Keep in form.");
  if (isBattle(step)) return t("Falling words, and no lives to lose.");
  const wpm = lessonTargetWpm(course, learner, { ...choices, step });
  return t("To pass: {wpm} WPM and {accuracy} right.", { wpm, accuracy: percent(PASS_ACCURACY) });
}

export function WeakLetters({ study: { learner, language } }: { study: Study }): JSX.Element | null {
  if (learner.weakLetters.length === 0) return null;
  return (
    <p data-weak={learner.weakLetters.join("")}>
      {t("Weakest letters")}:{" "}
      <em translate={false} lang={language}>
        {spaced(learner.weakLetters)}
      </em>
    </p>
  );
}

export function Home({ first }: { first: Study }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const study = useStudy(first);
  const { course, layout, choices } = study;
  const stretches = stretchesOf(course.steps);
  const here = stretches.find((steps) => steps.includes(course.steps[course.reached]!)) ?? stretches.pop()!;
  const isUnfinished = app.unfinished.value.some(({ slot }) => slot === "learn");
  const start = (): void => router.go(isUnfinished ? { to: "run", slot: "learn" } : { to: "play", mode: "learn" });
  const { missing } = course.curriculum;
  return (
    <Screen
      title={t("Learn")}
      kind="sheet learn"
      keys={{ 1: start }}
      right={{ label: t("Map"), key: "*", run: () => router.go({ to: "learn/map" }) }}
    >
      <Stretch study={study} steps={here} />
      <Button
        kind="primary"
        name="next"
        isFirst
        shortcut="1"
        onClick={start}
        detail={!isUnfinished && nextLessonText(study)}
      >
        {isUnfinished ? t("Continue") : stepName({ step: nextStepOf(course), layout })}
      </Button>
      <Goal minutes={choices.goalMinutes} />
      <WeakLetters study={study} />
      <div class="pairs">
        <Link kind="half" route={{ to: "learn/drill" }}>
          {t("Pick keys")}
        </Link>
        <Link kind="half" route={{ to: "learn/text" }}>
          {t("Your own text")}
        </Link>
      </div>
      <Link route={{ to: "play", mode: "sprint" }}>{t("Take a Sprint")}</Link>
      <Link name="options" route={{ to: "learn/options" }} detail={layoutText(study)}>
        {t("Course options")}
      </Link>
      {missing && (
        <p class="dim">
          {t("This layout cannot type {letters}, so the course leaves out words with them.", {
            letters: spaced(missing),
          })}
        </p>
      )}
    </Screen>
  );
}

export function WholeMap({ first }: { first: Study }): JSX.Element {
  const study = useStudy(first);
  const { steps, isPlaced } = study.course;
  const stars = steps.reduce((sum, step) => sum + step.stars, 0);
  return (
    <Screen title={`${t("Map")} ★ ${stars}/${3 * steps.length}`} kind="sheet learn">
      {stretchesOf(steps).map((stretch) => (
        <Stretch key={stretch[0]!.id} study={study} steps={stretch} takesFocus />
      ))}
      <p class="dim">
        {t("A pass earns one star, 97% right two, and 99% three. The last battle earns a robe for Quest.")}
      </p>
      <Link route={{ to: "play", mode: "learn", step: "placement" }}>
        {isPlaced ? t("Take the placement again") : t("Placement")}
      </Link>
    </Screen>
  );
}
