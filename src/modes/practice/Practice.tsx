import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Route } from "../../app/route.ts";
import { lessonSetup } from "../../core/campaign/lesson.ts";
import type { CampaignRules } from "../../core/campaign/rules.ts";
import type { Language } from "../../core/languages/language.ts";
import { LANGUAGE_NAMES, type LanguageCode } from "../../core/languages/registry.ts";
import { startingPace, wordsForDrill, wordsForKeys, wordsForLetters } from "../../core/practice/coach.ts";
import { mastery, weakestLetters } from "../../core/t9/statistics/letters.ts";
import { randomId } from "../../storage/player.ts";
import { letterText } from "../../ui/letter-text.ts";
import type { RecentForm } from "./recent-form.ts";
import { Button } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useApp } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { useKeys } from "../../ui/use-keys.ts";
import { t } from "../../platform/messages.ts";
import "./practice.css";

const MASTERED = 0.9;

export interface Lesson extends RecentForm {
  rules: CampaignRules;
}

function lessonRoute({ letters, rules }: Lesson, words: string[], { code } = rules.language): Route {
  return { to: "play", mode: "practice", lesson: lessonSetup(startingPace(letters), words, code) };
}

function useIsOnKeyboard({ isOnKeyboard }: Lesson): boolean {
  const { hasLetterKeys, showsLetters } = useApp();
  return showsLetters.value || (isOnKeyboard ?? hasLetterKeys.value);
}

function LetterPicker({ lesson }: { lesson: Lesson }): JSX.Element {
  const { notice, router } = useApp();
  const { language, season } = lesson.rules;
  const [picked, setPicked] = useState<string[]>([]);
  const toggle = (letter: string): void =>
    setPicked((before) => (before.includes(letter) ? before.filter((each) => each !== letter) : [...before, letter]));
  const go = (): void =>
    picked.length > 0
      ? router.go(lessonRoute(lesson, wordsForLetters(season, randomId(), picked)))
      : void (notice.value = t("Pick at least one key first."));
  useKeys(({ text }) => {
    if (text.length === 1 && language.alphabet.includes(text)) toggle(text);
    return false;
  });
  return (
    <Screen title={t("Pick keys")} right={{ label: t("Begin"), key: "#", run: go }}>
      <p>{t("Choose the keys to practise.")}</p>
      <div class="letter-picker" translate={false} lang={language.code}>
        {language.alphabet.split("").map((letter) => (
          <Button key={letter} isPressed={picked.includes(letter)} onClick={() => toggle(letter)}>
            {letterText(letter)}
          </Button>
        ))}
      </div>
      <Button kind="primary" onClick={go}>
        {t("Practise these keys")}
      </Button>
    </Screen>
  );
}

export function KeyPicker({ lesson }: { lesson: Lesson }): JSX.Element {
  return useIsOnKeyboard(lesson) ? <LetterPicker lesson={lesson} /> : <DigitPicker lesson={lesson} />;
}

function DigitPicker({ lesson }: { lesson: Lesson }): JSX.Element {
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
  const { rules, letters, missedWords, missedLanguage, hasOtherLanguages } = lesson;
  const isOnKeyboard = useIsOnKeyboard(lesson);
  const nameOf = ({ code }: Language): string => LANGUAGE_NAMES[code as LanguageCode];
  const { language, season } = rules;
  const weakest = weakestLetters(language, letters);
  const mastered = mastery(letters);
  const start = (words: string[]): void => router.go(lessonRoute(lesson, words));
  return (
    <Screen title={t("Practice")}>
      <p class="dim">
        {isOnKeyboard
          ? t("Unranked, no lives to lose. The pace follows you.")
          : t("Unranked, no lives to lose. The pace follows you, and each digit fades as you master its letter.")}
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
          onClick={() => router.go(lessonRoute(lesson, wordsForDrill(randomId(), missedWords), missedLanguage))}
          detail={
            t("{count} from your last run", { count: missedWords.length }) +
            (missedLanguage === language ? "" : ` (${nameOf(missedLanguage)})`)
          }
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
      <p class="dim">
        {isOnKeyboard ? t("From your runs on letter keys.") : t("From your runs on a keypad.")}{" "}
        {hasOtherLanguages &&
          t("Letters count only from runs with the words set to {language}. The campaign is always in English.", {
            language: nameOf(language),
          })}
      </p>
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
