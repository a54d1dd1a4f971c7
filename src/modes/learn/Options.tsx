import type { JSX } from "preact";
import { KEYPAD } from "../../core/learn/setup.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { LanguageName } from "../../ui/LanguageName.tsx";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { GOAL_MINUTES, saveChoice, TARGET_WPMS } from "./choices.ts";
import { hasOwnKeyboard, layoutsFor, type Study } from "./study.ts";
import { layoutText } from "./texts.ts";
import { useStudy } from "./use-study.ts";

interface Option {
  /** As it is stored. */
  name: string;
  title: string;
  about: string;
  chosen: string;
  values: [value: string, label: string][];
}

function optionsOf({ choices, language, course }: Study): Record<string, Option | undefined> {
  return {
    layout: {
      name: `layout-${language}`,
      title: t("Layout"),
      about: t("Each arrangement of letters has its own progress. Set your computer to the same one."),
      chosen: choices.layout ?? "",
      values: [
        ["", t("Told from my keys")],
        ...layoutsFor(course.curriculum.language).map(({ id, name }): [string, string] => [id, name]),
        [KEYPAD, t("Keypad")],
      ],
    },
    target: {
      name: "target",
      title: t("Target speed"),
      about: t("A step is passed at this speed, with 95% of keys right."),
      chosen: String(choices.targetWpm ?? ""),
      values: [
        ["", t("Follows my speed")],
        ...TARGET_WPMS.map((wpm): [string, string] => [String(wpm), `${wpm} ${t("WPM")}`]),
      ],
    },
    goal: {
      name: "goal",
      title: t("Daily goal"),
      about: t("Lessons of this length in one day (UTC) keep your streak, as a daily run does."),
      chosen: String(choices.goalMinutes),
      values: GOAL_MINUTES.map((minutes) => [String(minutes), t("{minutes} min", { minutes })]),
    },
  };
}

export const OPTION_NAMES = ["layout", "target", "goal"];

export function Options({ first, of }: { first: Study; of?: string }): JSX.Element {
  const app = useApp();
  const { router, store } = app;
  const study = useStudy(first);
  const options = optionsOf(study);
  const option = options[of ?? ""];
  if (option)
    return (
      <Screen title={option.title}>
        <p>{option.about}</p>
        <div class="pairs">
          {option.values.map(([value, label]) => (
            <Button
              key={value}
              kind={value ? "half" : undefined}
              isPressed={value === option.chosen}
              isFirst={value === option.chosen}
              onClick={() => router.run(() => saveChoice(store, option.name, value), router.back)}
            >
              {label}
            </Button>
          ))}
        </div>
      </Screen>
    );

  return (
    <Screen title={t("Course options")}>
      <p class="dim">{layoutText(study)}</p>
      {OPTION_NAMES.slice(Number(!hasOwnKeyboard(app))).map((name) => {
        const { title, values, chosen } = options[name]!;
        const [, label] = values.find(([value]) => value === chosen) ?? values[0]!;
        return (
          <Link key={name} name={name} route={{ to: "learn/options", of: name }} detail={label}>
            {title}
          </Link>
        );
      })}
      <Link name="words" route={{ to: "settings/words" }} detail={<LanguageName code={study.language} />}>
        {t("Words to type")}
      </Link>
    </Screen>
  );
}
