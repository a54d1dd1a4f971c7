import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LanguageCode } from "../../../core/languages/registry.ts";
import { t } from "../../../platform/messages.ts";
import { CLASS_LIMITS } from "../../../protocol/class-limits.ts";
import { Button } from "../../../ui/Button.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { Field } from "./fields.tsx";

/** As pairs, since a word such as "constructor" is no safe key of an object. */
export type SentencePairs = [word: string, sentence: string][];

const MOST_RIVALS = 3;

async function loadHomophones(language: LanguageCode): Promise<string[][]> {
  if (language !== "en") return [];
  const { HOMOPHONES } = await import("../../../core/hunt/homophones.generated.ts");
  return HOMOPHONES.split(" ").map((group) => group.split("/"));
}

/** Those that are filled in, for words that the list has. A sentence follows its word through a change of case. */
export function sentencesFor(words: string[], pairs: SentencePairs): Record<string, string> {
  const sentences: Record<string, string> = {};
  for (const word of words) {
    const sentence = sentenceOf(word, pairs).trim();
    if (sentence) sentences[word] = sentence;
  }
  return sentences;
}

const isSame = (word: string, other: string): boolean => word.toLowerCase() === other.toLowerCase();
const sentenceOf = (word: string, pairs: SentencePairs): string =>
  pairs.find(([each]) => isSame(each, word))?.[1] ?? "";

interface Props {
  words: string[];
  language: LanguageCode;
  pairs: SentencePairs;
  onChange(pairs: SentencePairs): void;
}

/** A field for each word that sounds like another or has a sentence, and on request for every word. */
export function Sentences({ words, language, pairs, onChange }: Props): JSX.Element | null {
  const { value: homophones = [] } = useLoaded("homophones", () => loadHomophones(language), {
    key: language,
    isQuiet: true,
  });
  const [showsAll, setShowsAll] = useState(false);
  if (words.length === 0 || words.length > CLASS_LIMITS.listWords) return null;
  const rivalsOf = (word: string): string[] => {
    const key = word.toLowerCase();
    const alike = ([] as string[]).concat(...homophones.filter((group) => group.includes(key)));
    return Array.from(new Set(alike))
      .filter((each) => each !== key)
      .slice(0, MOST_RIVALS);
  };
  const all = words.map((word) => ({ word, rivals: rivalsOf(word).join(", ") }));
  const shown = all.filter(({ word, rivals }) => showsAll || rivals || pairs.some(([each]) => isSame(each, word)));
  return (
    <section>
      <h2>{t("Sentences")}</h2>
      <p class="dim">
        {t("A sentence tells a word from one that sounds the same. Without one, the pupil gets a letter of help.")}
      </p>
      {shown.map(({ word, rivals }) => (
        <Field
          key={word}
          label={rivals ? t("{word} (sounds like {others})", { word, others: rivals }) : word}
          value={sentenceOf(word, pairs)}
          maxLength={CLASS_LIMITS.sentenceCharacters}
          onChange={(sentence) => onChange([...pairs.filter(([each]) => !isSame(each, word)), [word, sentence]])}
        />
      ))}
      {shown.length < all.length && (
        <Button kind="chip" onClick={() => setShowsAll(true)}>
          {t("Add a sentence to any word")}
        </Button>
      )}
    </section>
  );
}
