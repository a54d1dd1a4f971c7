import fc from "fast-check";
import { expect, test } from "vitest";
import { routeAt } from "../../../src/app/route.ts";
import { linkTo, listFromLink } from "../../../src/modes/hunt/sharing/link.ts";

const opened = (link) => listFromLink(routeAt(new URL(link).hash.slice(2)));
const linkOf = (words, name = "Pets") => linkTo({ name, words }, "https://example.org/");

test("any list comes back from its link as it was, and all of it stands in the fragment", () => {
  const word = fc
    .string({ unit: fc.constantFrom(..."ox*.%&#=+?,'-/éж🐈 "), minLength: 1, maxLength: 8 })
    .filter((each) => each === each.trim());
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1 }), word, (words, name) => {
      expect(linkOf(words, name).split("#")[0]).toBe("https://example.org/");
      expect(opened(linkOf(words, name))).toEqual({ name, words });
    }),
    { seed: 1 },
  );
});

test.each([".", ").", "»,", "।"])("a link is whole with %s after it", (mark) => {
  expect(opened(linkOf(["cat", "dog"]) + mark).words).toEqual(["cat", "dog"]);
});

test("a link that is cut anywhere is refused", () => {
  const link = linkOf("one two three four five six seven eight nine ten élan".split(" "));
  for (let end = link.indexOf("?"); end < link.length; end++)
    expect(() => opened(link.slice(0, end))).toThrow("cut short");
});

test.each([
  [linkOf(Array.from({ length: 1001 }, (_, index) => `w${index}`)), "more than 1,000 words"],
  [linkOf(["a".repeat(41)]), "a word of more than 40 letters"],
  [linkOf(["a".repeat(1_000_000)]), "too long"],
  [linkOf(["cat"], "n".repeat(41)), "a name of more than 40 letters"],
  [linkOf(["c\u202eat"]), "control characters"],
  [linkOf(["cat", " "]), "damaged"],
  ["https://example.org/#/hunt/words?of=%E0%A4%A&count=1", "damaged"],
])("a link past a limit is refused with the reason (%#)", (link, reason) => {
  expect(() => opened(link)).toThrow(reason);
});

test("a word that is there twice is kept once", () => {
  expect(opened(linkOf(["cat", "dog", "Cat"])).words).toEqual(["cat", "dog"]);
});
