// @vitest-environment jsdom
import { expect, onTestFinished, test } from "vitest";
import { seenKeys } from "../../src/platform/seen-keys.ts";
import { readText } from "../../src/platform/text-reader.ts";

function reader(standing = "") {
  const field = document.body.appendChild(document.createElement("input"));
  const heard = [];
  const sink = {
    type: ({ text }) => heard.push(text),
    erase: () => heard.push("<"),
    eraseWord: () => heard.push("<<"),
    standing: () => standing,
  };
  onTestFinished(readText(field, sink));
  const down = (key, more) =>
    field.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, ...more }));
  const input = (value, more) => ((field.value = value), field.dispatchEvent(new InputEvent("input", more)));
  return { field, heard, down, input };
}

test("a dead key and its letter are one character", () => {
  const { field, heard, down, input } = reader();
  down("Dead");
  input("´", { isComposing: true });
  down("E", { isComposing: true });
  input("É", { isComposing: true });
  field.dispatchEvent(new CompositionEvent("compositionend"));
  expect([heard, field.value]).toEqual([["É"], ""]);
});

test("a phone's keyboard is heard letter by letter as it composes, in any script", () => {
  const { heard, input } = reader();
  for (const value of ["д", "да", "до"]) input(value, { isComposing: true });
  expect(heard).toEqual(["д", "а", "<", "о"]);
});

test("Backspace and Ctrl+Backspace are heard once each, with text standing or none", () => {
  const [empty, filled] = [reader(), reader("cat")];
  filled.input("ca", { inputType: "deleteContentBackward" });
  filled.input("", { inputType: "deleteWordBackward" });
  empty.down("Backspace");
  empty.down("Backspace", { ctrlKey: true });
  expect([empty.heard, filled.heard]).toEqual([
    ["<", "<<"],
    ["<", "<<"],
  ]);
});

test("a held key types once, and what a key types is noted for the layout", () => {
  const { down, input } = reader();
  expect(down("a", { code: "KeyQ" })).toBe(true);
  input("a");
  expect([down("a", { code: "KeyQ", repeat: true }), seenKeys().KeyQ]).toEqual([false, "a"]);
});
