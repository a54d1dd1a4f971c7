import { addressOf, Gone, type Choices } from "../../../app/route.ts";
import { keyOf } from "../../../core/hunt/round.ts";
import { findCode } from "../../../protocol/codes.ts";
import { CONTROL_OR_DIRECTION } from "../../../protocol/names.ts";
import type { WordList } from "../stored/types.ts";
import { t } from "../../../platform/messages.ts";

const LINK_LIMITS = { characters: 60_000, words: 1000, wordLength: 40, nameLength: 40 };

/** Words are joined by a full stop, which an address need not escape and a chat program leaves alone. */
const escaped = (word: string): string => word.replace(/[*.]/g, (mark) => (mark === "." ? "*o" : "*x"));
const unescaped = (word: string): string => word.replace(/\*[ox]/g, (code) => (code === "*o" ? "." : "*"));

/** The words stand after the "#", which a browser never sends. The count comes last, to show a link that was cut short. */
export function linkTo({ name, words }: Omit<WordList, "id">, appUrl: string): string {
  const of = words.map(escaped).join(".");
  return `${appUrl}#/${addressOf({ to: "hunt/words", of, name, count: String(words.length) })}`;
}

/** Throws `Gone`, with the reason, for a link that cannot be trusted to be a whole list. */
export function listFromLink({ of = "", name = "", count = "" }: Choices): Omit<WordList, "id"> {
  const refuse = (reason: string): never => {
    throw new Gone(reason);
  };
  if (of.length > LINK_LIMITS.characters) refuse(t("That link to a word list is too long, so nothing was added."));
  const words = of.split(".").map((word) => unescaped(word).trim());
  if (words.length > LINK_LIMITS.words)
    refuse(
      t("That link to a word list has more than {count} words, so nothing was added.", { count: LINK_LIMITS.words }),
    );
  const expected = String(words.length);
  if (findCode(count, expected.length) !== expected || words.includes("") || of.includes("\ufffd"))
    refuse(t("That link to a word list is cut short or damaged, so nothing was added."));
  if (words.some((word) => word.length > LINK_LIMITS.wordLength))
    refuse(
      t("That link to a word list has a word of more than {count} letters, so nothing was added.", {
        count: LINK_LIMITS.wordLength,
      }),
    );
  if (name.length > LINK_LIMITS.nameLength)
    refuse(
      t("That link to a word list has a name of more than {count} letters, so nothing was added.", {
        count: LINK_LIMITS.nameLength,
      }),
    );
  if (CONTROL_OR_DIRECTION.test(of + name))
    refuse(t("That link to a word list holds control characters, so nothing was added."));
  const distinct = words.filter((word, index) => words.findIndex((other) => keyOf(other) === keyOf(word)) === index);
  return { name: name.trim() || t("Shared list"), words: distinct };
}
