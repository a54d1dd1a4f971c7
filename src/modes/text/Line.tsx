import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { codeOf } from "../../core/t9/keypad.ts";
import { rightCharacters, rightSoFar } from "../../core/text/score.ts";
import type { TextState } from "../../core/text/state.ts";
import { candidatesOf } from "../../core/text/texting.ts";
import { t } from "../../platform/messages.ts";
import type { ShownText } from "./live-text.ts";
import { typedWord } from "./Word.tsx";
import "./text.css";

/** More than three rows hold. */
const WORDS_DRAWN = 60;
const WORDS_LISTED = 8;
const CANDIDATES_SHOWN = 4;

/** Makes each named element once for a line. Preact does not compare the same element again, so a key costs one word. */
function useKept({ line }: TextState): (name: string, make: () => JSX.Element) => JSX.Element {
  const elements = useMemo(() => new Map<string, JSX.Element>(), [line.words]);
  return (name, make) => {
    if (!elements.has(name)) elements.set(name, make());
    return elements.get(name)!;
  };
}

function placeCaret(caret: HTMLElement, word: HTMLElement): void {
  const piece = word.querySelector<HTMLElement>("[data-caret]");
  const at = piece ?? (word.lastElementChild as HTMLElement);
  const x = at.offsetLeft + at.offsetWidth * Number(piece?.dataset.caret ?? 1);
  caret.style.transform = `translate(${word.offsetLeft + x}px, ${word.offsetTop}px)`;
}

/** Three rows of the text. The caret keeps to the first two, so the next row can always be read. */
export function Line({ text }: { text: ShownText }): JSX.Element {
  const { state } = text;
  const { words, language } = state.line;
  const rows = useRef<HTMLDivElement>(null);
  const caret = useRef<HTMLElement>(null);
  const [top, setTop] = useState(0);
  const [, setFitting] = useState(0);
  const kept = useKept(state);
  void text.revision.value;
  const index = Math.min(state.index, words.length - 1);
  const first = index < top || index >= top + WORDS_DRAWN ? index : top;

  useLayoutEffect(() => {
    const refit = (): void => setFitting((count) => count + 1);
    addEventListener("resize", refit);
    document.fonts?.addEventListener("loadingdone", refit);
    return () => {
      removeEventListener("resize", refit);
      document.fonts?.removeEventListener("loadingdone", refit);
    };
  }, []);

  useLayoutEffect(() => {
    const drawn = rows.current!.children as HTMLCollectionOf<HTMLElement>;
    const word = drawn[index - first]!;
    let rowAbove = index - first;
    while (rowAbove > 0 && drawn[rowAbove]!.offsetTop === word.offsetTop) rowAbove--;
    while (rowAbove > 0 && drawn[rowAbove - 1]!.offsetTop === drawn[rowAbove]!.offsetTop) rowAbove--;
    if (first + rowAbove !== top) setTop(first + rowAbove);
    else if (state.index === index) placeCaret(caret.current!, word);
  });

  return (
    <div class="text-line" lang={language.code} translate={false} aria-hidden="true">
      <i ref={caret} class="caret" />
      <div ref={rows}>
        {words.slice(first, first + WORDS_DRAWN).map((word, offset) => {
          const place = first + offset;
          if (place === state.index) return typedWord(state, place);
          if (place < state.index) return kept(`${place} ${state.typed[place]}`, () => typedWord(state, place));
          return kept(`${place}`, () => (
            <span key={place} class="word">
              {word}
            </span>
          ));
        })}
      </div>
    </div>
  );
}

/** What a phone shows for the keys so far: its guess, and the words that `*` steps to. */
export function Prediction({ text }: { text: ShownText }): JSX.Element {
  const { state } = text;
  void text.revision.value;
  const candidates = candidatesOf(state);
  const standing = state.typed[state.index]!;
  const stepped = candidates.map((_, step) => candidates[(state.choice + step) % candidates.length]!);
  const guess = stepped[0] ? standing.slice(0, -state.digits.length) + stepped[0] : standing;
  return (
    <p class="prediction" lang={state.line.language.code} translate={false}>
      <small>{state.isSpelling ? state.line.language.keys[0]!.slice(0, 3) : "T9"}</small>
      <b data-prediction>{guess}</b>
      {stepped.length > 1 && <span>* {stepped.slice(1, CANDIDATES_SHOWN).join(" ")}</span>}
    </p>
  );
}

/** The line for assistive technology and browser tests. */
export function LineText({ text, hidesWords }: { text: ShownText; hidesWords?: boolean }): JSX.Element {
  const { state } = text;
  const { words, language } = state.line;
  void text.revision.value;
  const score = rightCharacters(state);
  const kept = useKept(state);
  const item = (place: number, typed: number): JSX.Element => (
    <li
      key={place}
      lang={language.code}
      data-word={words[place]}
      data-digits={codeOf(language, words[place]!.toLowerCase())}
      data-typed={typed}
      data-kind="word"
    >
      {words[place]}
    </li>
  );
  return (
    <div class="hidden line-text">
      <ul id="line-words" data-targets translate={false} aria-label={t("Words to type, most urgent first")}>
        {words.slice(state.index, state.index + (hidesWords ? 0 : WORDS_LISTED)).map((_, offset) => {
          const place = state.index + offset;
          return offset === 0 ? item(place, rightSoFar(state)) : kept(`${place}`, () => item(place, 0));
        })}
      </ul>
      <p data-score={score}>{t("Score: {score}", { score })}</p>
    </div>
  );
}
