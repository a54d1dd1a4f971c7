import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Route } from "../../app/route.ts";
import { lessonSetup } from "../../core/campaign/lesson.ts";
import type { CampaignRules } from "../../core/campaign/rules.ts";
import { startingPace, wordsForDrill, wordsForKeys, wordsForLetters } from "../../core/practice/coach.ts";
import { mastery, weakestLetters } from "../../core/t9/statistics/letters.ts";
import { randomId } from "../../storage/player.ts";
import { letterText } from "../../ui/letter-text.ts";
import type { RecentForm } from "./recent-form.ts";
import { Button } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useApp } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { t } from "../../platform/messages.ts";

const MASTERED = 0.9;

export interface Lesson extends RecentForm {
  rules: CampaignRules;
}

function lessonRoute({ letters, rules }: Lesson, words: string[]): Route {
  return { to: "play", mode: "practice", lesson: lessonSetup(startingPace(letters), words, rules.language.code) };
}

export function KeyPicker({ lesson }: { lesson: Lesson }): JSX.Element {
  const { notice, router } = useApp();
  const { language } = lesson.rules;
  const [digits, setDigits] = useState<number[]>([]);
  const toggle = (digit: number): void =>
    setDigits((picked) => (picked.includes(digit) ? picked.filter((each) => each !== digit) : [...picked, digit]));
  const go = (): void =>
    digits.length > 0
      ? router.go(lessonRoute(lesson, wordsForKeys(lesson.rules, randomId(), digits)))
      : void (notice.value = t("Pick at least one key first."));
  const keys: Record<string, () => void> = {};
  language.keys.forEach((_, index) => (keys[index + 2] = () => toggle(index + 2)));
  return (
    <Screen title={t("Pick keys")} keys={keys} right={{ label: t("Begin"), key: "#", run: go }}>
      <p>{t("Choose the keys to practise.")}</p>
      <div class="pairs">
        {language.captions.map((letters, index) => (
          <Button key={letters} kind="half" isPressed={digits.includes(index + 2)} onClick={() => toggle(index + 2)}>
            {index + 2} {letters}
          </Button>
        ))}
      </div>
      <Button kind="primary" onClick={go}>
        {t("Practise these keys")}
      </Button>
    </Screen>
  );
}

export function Practice({ lesson }: { lesson: Lesson }): JSX.Element {
  const { router } = useApp();
  const { rules, letters, missedWords } = lesson;
  const { language, season } = rules;
  const weakest = weakestLetters(language, letters);
  const mastered = mastery(letters);
  const start = (words: string[]): void => router.go(lessonRoute(lesson, words));
  return (
    <Screen title={t("Practice")}>
      <p class="dim">
        {t("Unranked, no lives to lose. The pace follows you, and each digit fades as you master its letter.")}
      </p>
      <Button
        kind="primary"
        onClick={() => start(wordsForLetters(season, randomId(), weakest))}
        detail={weakest.length > 0 ? weakest.map(letterText).join(" ") : t("None stand out yet, so all letters")}
      >
        {t("Weakest letters")}
      </Button>
      <Button onClick={() => router.go({ to: "practice/keys" }, <KeyPicker lesson={lesson} />)}>
        {t("Pick keys")}
      </Button>
      {missedWords.length > 0 && (
        <Button
          onClick={() => start(wordsForDrill(randomId(), missedWords))}
          detail={t("{count} from your last run", { count: missedWords.length })}
        >
          {t("Drill missed words")}
        </Button>
      )}
      <Link route={{ to: "play", mode: "tutorial" }}>{t("Tutorial")}</Link>
      <h2>
        {t("Letters mastered: {done} of {total}", {
          done: mastered.filter((share) => share >= MASTERED).length,
          total: mastered.length,
        })}
      </h2>
      <div class="letters" translate={false} aria-hidden="true">
        {mastered.map((share, index) => (
          <span key={index}>
            {letterText(language.alphabet[index]!)}
            <i style={{ width: `${Math.round(share * 100)}%` }} />
          </span>
        ))}
      </div>
    </Screen>
  );
}
