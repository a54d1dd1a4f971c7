import { expect, test } from "vitest";
import { readingsOf } from "../../../../src/ui/lists/readings.ts";
import { editedWords } from "../../../../src/ui/lists/edited-words.ts";
import { selectionsOf, wordsOf } from "./files.ts";

const leftOutOf = async (content) =>
  (await selectionsOf(content))[0].pieces
    .filter(({ reason }) => reason)
    .map(({ text, reason }) => `${reason}: ${text}`);

test.each([
  "cat\ndog\nbird",
  "cat\rdog\r\rbird\r",
  "cat dog  bird",
  "cat; dog; bird;",
  "cat, dog,\nbird",
  "cat\tdog\tbird",
  "Words for this week: cat, dog, bird.",
  "cat, dog and bird",
  "cat, dog, and bird.",
  "Front\tBack\nWord\tDefinition\ncat\ta pet\ndog\tit barks\nbird\tit flies",
  "Word,Level\ncat,1\ndog,1\nbird,2\nTotal,3",
  "• cat\n• dog\n- bird",
  "1. cat 2. dog 3. bird",
  "a) cat\nb) dog\nc) bird",
  "Animals\n1. cat\n2. dog\n3. bird",
  "Our Pets\n\ncat\ndog\nbird\n\nWeek 4",
  "cat - a pet\ndog: it barks\nbird (noun)",
  "1,cat\n2,dog\n3,bird",
  "Cat\tA Small Pet\ndog\ta loyal pet\nbird\tit can fly",
  'sep=;\n"Word";"Level"\n"cat";1\n"dog";1\n;\n"bird";2',
  "Class 2B,,\n,,\nNo,Meaning,Spelling word\n1,pet,cat\n2,pet,dog\n3,flier,bird",
  "Animal,Sentence\ncat,The cat sat down.\ndog,A dog can bark.\nbird,The bird has flown.",
  "cat|a small pet\ndog|a loyal pet\nbird|it can fly",
  "cat\ndog\nbird\nGood luck!",
  "Name: ____ Date: ____\n1.\tcat\n2.\tdog\n3.\tbird\nGood luck!",
  "Practise these at home, please\ncat\ndog\nbird",
  "Spelling, week 3\ncat\ndog\nbird",
  "Year 2 spellings, autumn term\n\ncat, dog, bird",
  "cat (n., v.)\ndog (noun)\nbird (n., v.)",
  "word,topic\ncat,pets\ndog,pets\nbird,wild",
  "Words: cat dog bird",
  "Animals: cat, dog, bird",
  "Week 1: cat, dog\nWeek 2: bird, cat",
  "cat - small, furry\ndog - it barks loudly\nbird—it flies",
  "cat    a small pet\ndog    it barks\nbird   it can fly",
  "1. cat –\n2. dog ✓\n🐦 bird?",
  "- [ ] cat\n- [x] dog\n- [ ] **bird**",
  "\uf0b7\tcat\n\uf0b7\tdog\n\uf0b7\tbird",
  '“cat”, ‘dog’; "bird',
  '"cat\ndog\nbird',
  '["cat","dog","bird"]',
  "| Word | Meaning |\n|---|---|\n| cat | a pet |\n| dog | it barks |\n| bird | it flies |",
  'Table 1\nWord,Notes,\ncat,"soft c?\nno, hard",\ndog,,\nbird,,tricky\n,,',
  "word,french\ncat,chat\ndog,chien\nbird,oiseau",
  "Nr.;Wort;Note\n1;cat;1,5\n2;dog;2\n3;bird;2,5",
  "cat,பூனை\ndog,நாய்\nbird,பறவை",
  Buffer.from("cat\r\ndog\r\nbird", "utf16le"),
  Buffer.from("\ufeffcat\r\ndog\r\nbird", "utf16le").swap16(),
])("%j gives cat, dog and bird", async (content) => {
  expect((await wordsOf(content)).join("|").toLowerCase()).toBe("cat, dog, bird");
});

test.each([
  ["1. बिल्ली\n2. कुत्ता।\n3. पक्\u200dषी\n4. \u095bमीन", "बिल्ली, कुत्ता, पक्षी, ज\u093cमीन"],
  [Buffer.from("кот\r\nдом\r\nлес", "utf16le"), "кот, дом, лес"],
  ["run (verb) to move fast\nhop (verb) - to jump\n_cat_\ndog____", "run, hop, cat, dog"],
  ["name\nlevel\nweek\nno", "name, level, week, no"],
  ["front\nback\nside", "front, back, side"],
  ["back, front, side\nleft, right, top\nunder, over", "back, front, side, left, right, top, under, over"],
  ["cat,a small pet\nword,a unit of language\ndog,it barks a lot", "cat, word, dog"],
  ["1.\tcat\n2.\tfront\n3.\tword", "cat, front, word"],
  ["cat: a pet\nset: a group of things\ndog: it barks", "cat, set, dog"],
  ["word,1\ncat,2\ndog,3", "word, cat, dog"],
  ["ice cream\nhot dog\ncat", "ice cream, hot dog, cat"],
  ["1. ice cream 2. hot dog", "ice cream, hot dog"],
  ["Cat - a small pet\nDog - a loyal pet", "Cat, Dog"],
  ["Pets\n\ncat\ndog\n\nColours\nred\nblue", "cat, dog, red, blue"],
  ["cafe\u0301\ndogs’\nкот", "café, dogs', кот"],
  [Buffer.from([0xea, 0xee, 0xf2, 10, 0xe4, 0xee, 0xec, 10, 0xeb, 0xe5, 0xf1, 10]), "кот, дом, лес"],
])("%j is read with no question", async (content, words) => {
  expect(await wordsOf(content)).toEqual([words]);
});

test.each([
  ["cat,gato\ndog,perro", "cat, dog", "gato, perro", "cat, gato, dog, perro"],
  ["cat,gato\ndog,\nox,buey", "cat, dog, ox", "gato, buey", "cat, gato, dog, ox, buey"],
  ["said, they\nword, work\nof, to", "said, word, of", "they, work, to", "said, they, word, work, of, to"],
  ["Word,\ncat,garden\ndog,pencil\nhat,", "cat, dog, hat", "garden, pencil", "cat, garden, dog, pencil, hat"],
  ["der Hund;dog\nBrot;bread", "der Hund, Brot", "dog, bread", "der Hund, dog, Brot, bread"],
  [
    "buenos días;hello\nhasta luego;bye",
    "buenos días, hasta luego",
    "hello, bye",
    "buenos días, hello, hasta luego, bye",
  ],
  ["cat dog\nbird fish", "cat dog, bird fish", "cat, dog, bird, fish"],
  ["pets: cat, dog\nhues: red, blue", "pets, hues", "cat, dog, red, blue"],
  ["# Week 4\n- shell\n- ship\n## Ideas\n- Add sound", "shell, ship", "shell, ship, Add sound"],
])("%j has several plausible readings", async (content, ...readings) => {
  expect(await wordsOf(content)).toEqual(readings);
});

test("a reading is named by its header, and a group by its heading", () => {
  expect(readingsOf("Week 1,Week 2\ncat,ship\ndog,chat").map(({ name }) => name)).toEqual([
    "Week 1",
    "Week 2",
    "All columns",
  ]);
  const words = readingsOf("# Pets\ncat\n\nWild animals:\nfox")[0]
    .pieces()
    .filter(({ reason }) => !reason);
  expect(words.map(({ group }) => group)).toEqual(["Pets", "Wild animals"]);
});

test("what is left out has its reason", async () => {
  expect(await leftOutOf("word\n1. cat - a pet\nfar too long for a word.\nபூனை\ndog\nfox\nox")).toEqual([
    "heading: word",
    "mark: 1.",
    "note: - a pet",
    "other: far too long for a word.",
    "script: பூனை",
  ]);
});

test("a word that is dropped takes its repeats with it, but a group takes only its own", async () => {
  const [selection] = await selectionsOf("# One\ncat\ndog\n# Two\nCat\nfox");
  expect(selection.toggle(1).words).toEqual(["dog", "fox"]);
  expect(selection.move([1, 2], false).words).toEqual(["Cat", "fox"]);
});

test.each([
  ["los (blue)jeans", ["los"]],
  ["los (blue) jeans", ["los", "blue", "jeans"]],
  ...["colo(u)r", "(un)happy", "friend(s)", "c_t", "_at", "mam‡", "‡rbol", "JosÃ©", "ca\ufffdn"].map((text) => [
    text,
    [],
  ]),
])("%j is left out whole, and moving it in cuts no word", async (text, brought) => {
  const [selection] = await selectionsOf(`falda\n${text}\nabrigo`);
  expect([selection.words, selection.pieces[1].text]).toEqual([["falda", "abrigo"], text]);
  expect(selection.toggle(1).words).toEqual(["falda", ...brought, "abrigo"]);
});

test("an edited list keeps what it had, and refuses a new line that is no word", () => {
  expect(editedWords("Mr. Fox\n cat, Cat;dog\n\nice  cream", ["Mr. Fox"])).toEqual([
    "Mr. Fox",
    "cat",
    "dog",
    "ice cream",
  ]);
  expect(() => editedWords("cat\n2. dog", [])).toThrow('"2. dog" is not a word');
  expect(() => editedWords(" \n", ["cat"])).toThrow("No words");
});
