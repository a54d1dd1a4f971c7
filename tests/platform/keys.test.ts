import { expect, test } from "vitest";
import { readKey } from "../../src/platform/keys.ts";

const read = (key, code, modifiers = {}, phoneNumpad = false) =>
  readKey({ key, code, ctrlKey: false, altKey: false, metaKey: false, ...modifiers }, phoneNumpad);

test.each([
  ["a French top row", "é", "Digit2", { name: "2", digit: 2, letter: null }],
  ["a phone whose codes are wrong", "5", "Digit9", { digit: 5 }],
  ["a phone with no codes", "7", "", { digit: 7 }],
  ["Shift and 8", "*", "Digit8", { name: "*", digit: null }],
  ["a capital", "Q", "KeyQ", { letter: "q" }],
  ["a letter after a dead key", "ê", "KeyE", { letter: "e" }],
  ["a Cyrillic layout", "ф", "KeyA", { letter: "a" }],
  ["a numpad without Num Lock", "ArrowDown", "Numpad2", { name: "down", digit: 2 }],
  ["the red key", "EndCall", "", { name: "back" }],
])("reads %s", (_, key, code, press) => {
  expect(read(key, code)).toMatchObject(press);
});

test("leaves alone a lone Shift, a dead key, Android's 229 and shortcuts", () => {
  expect([
    read("Shift", "ShiftLeft"),
    read("Dead", "BracketLeft"),
    read("Unidentified", ""),
    read("r", "KeyR", { ctrlKey: true }),
    read("f", "KeyF", { metaKey: true }),
  ]).toEqual(Array(5).fill(null));
});

test("reads # typed with AltGr", () => {
  expect(read("#", "Digit3", { ctrlKey: true, altKey: true }).name).toBe("#");
});

test("can lay the numpad out like a phone, leaving the top row as it is", () => {
  expect([7, 8, 9, 5, 1, 2, 3].map((digit) => read(String(digit), `Numpad${digit}`, {}, true).digit)).toEqual([
    1, 2, 3, 5, 7, 8, 9,
  ]);
  expect(read("8", "Digit8", {}, true).digit).toBe(8);
});
