import { expect, test } from "vitest";
import { ENGLISH } from "../../../src/core/languages/en.ts";
import { loadPack } from "../../../src/core/languages/registry.ts";
import { meaningOf } from "../../../src/modes/t9/keyboard.ts";
import { readKey } from "../../../src/platform/keys.ts";

const read = (key, code) => readKey({ key, code, ctrlKey: false, altKey: false, metaKey: false }, false);

test.each([
  ["es", "a base letter", "n", "KeyN", "n"],
  ["es", "its own key", "Ñ", "Semicolon", "ñ"],
  ["pt", "a letter after a dead key", "ã", "KeyA", "ã"],
  ["fr", "a letter on the row of digits", "é", "Digit2", "é"],
  ["fr", "a digit on that row", "2", "Digit2", 2],
  ["en", "that row in English, where it is digits", "é", "Digit2", 2],
  ["en", "an accent that English lacks", "ê", "KeyE", "ê"],
  ["en", "a Russian keyboard's Latin letter", "ф", "KeyA", "a"],
  ["ru", "a letter", "Ф", "KeyA", "ф"],
  ["ru", "a letter off the Latin keys", "ё", "Backquote", "ё"],
  ["ru", "a Latin keyboard", "a", "KeyA", null],
  ["ru", "a full stop", ".", "Slash", "."],
  ["hi", "a vowel sign", "ि", "KeyF", "ि"],
  ["hi", "the halant", "्", "KeyD", "्"],
  ["hi", "a letter with its nukta", "\u095b", "KeyP", "\u091c\u093c"],
  ["hi", "a conjunct on one key", "क्ष", "Digit7", "क्ष"],
  ["hi", "a Devanagari digit", "७", "Digit7", 7],
  ["hi", "a Latin keyboard", "k", "KeyK", null],
  ["hi", "a Russian keyboard", "л", "KeyK", null],
  ["hi", "InScript's Shift+3", "्र", "Digit3", "्र"],
  ["ru", "a space", " ", "Space", ""],
])("%s takes %s", async (code, _, key, place, meaning) => {
  const { text, digit, letter } = read(key, place);
  const typed = { text: text.normalize("NFC"), digit, latin: letter };
  expect(meaningOf((await loadPack(code))?.language ?? ENGLISH, typed)).toEqual(meaning);
});

test("a dead key on the row of digits is no digit", () => {
  expect(read("Dead", "Digit6")).toBeNull();
});
