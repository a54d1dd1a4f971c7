import { describe, expect, test } from "vitest";
import { soundAlike } from "../../../scripts/content/pronunciations.ts";
import { excludedWords } from "../../../scripts/content/word-bank.ts";
import { LiveRun } from "../../../src/core/engine/live-run.ts";
import { newRecord, TEXT } from "../../../src/core/engine/record.ts";
import { replay } from "../../../src/core/engine/replay.ts";
import { playHuntBot } from "../../../src/core/hunt/bot.ts";
import { bandOf, BANDS } from "../../../src/core/hunt/choosing.ts";
import { differingLetters } from "../../../src/core/hunt/labels.ts";
import { newLearner, masteryOf, wordResults } from "../../../src/core/hunt/learner.ts";
import { loadLexicon } from "../../../src/core/hunt/lexicon.ts";
import { lanesOf, MAP_HEIGHT, MAP_WIDTH, PATROLS, squaredDistance, vehicleAt } from "../../../src/core/hunt/patrols.ts";
import { erringPupil, newPupil, PUPILS } from "../../../src/core/hunt/pupils.ts";
import { DEAL, huntRules, packPoint, PICK, SHOW, SPOKEN, SUBMIT } from "../../../src/core/hunt/rules.ts";
import { DOLCH, DOLCH_NOUNS, wordsUpToLevel } from "../../../src/core/hunt/vocabulary.ts";
import { Placer } from "../../../src/canvas/label-placement.ts";
import { SEED } from "../../support/table.ts";

const lexicon = await loadLexicon();
const allWords = wordsUpToLevel(Infinity);
const GAZE = { x: 320, y: 224 };
const HARDEST = { words: 5, hasFullMap: true, mix: "find" };
const NEW_CHILD = { words: null, hasFullMap: false };

function mission(changes = {}) {
  const rules = huntRules(lexicon, {
    patrol: 0,
    ...HARDEST,
    offersHelp: true,
    rounds: [],
    day: "1",
    timerTicks: 606,
    floorsAtZero: false,
    learner: newLearner(),
    ...changes,
  });
  const run = new LiveRun(rules, newRecord({ mode: "hunt", season: 1, seed: SEED }));
  const { state } = run;
  const wait = (ticks) => Array.from({ length: ticks }, () => run.step());
  const deal = () => (wait(180), run.input(DEAL, packPoint(GAZE)), state.labels[state.target]);
  return {
    rules,
    run,
    state,
    wait,
    deal,
    hit: () => run.input(PICK, state.target),
    miss: () => run.input(PICK, (state.target + 1) % state.labels.length),
  };
}

/** By the definition, apart from the game's quicker way. */
function editDistance(a, b) {
  let above = [...Array(b.length + 1).keys()];
  for (const [row, letter] of [...a].entries()) {
    const cells = [row + 1];
    for (let at = 0; at < b.length; at++)
      cells.push(Math.min(above[at + 1] + 1, cells[at] + 1, above[at] + Number(letter !== b[at])));
    above = cells;
  }
  return above[b.length];
}

test("there are 800 words, with Dolch's 220 and his 95 nouns, and levels limit the pool", () => {
  expect([new Set(DOLCH.flat()).size, DOLCH_NOUNS.length]).toEqual([220, 95]);
  expect(allWords.length).toBeGreaterThanOrEqual(800);
  expect(allWords).toEqual(expect.arrayContaining([...DOLCH.flat(), ...DOLCH_NOUNS]));
  expect(wordsUpToLevel(0)).not.toContain("because");
  expect(lexicon.bank.filter((word) => excludedWords.has(word))).toEqual([]);
});

test("the word that is spoken ahead is the one that is then dealt, reviews included", () => {
  const m = mission();
  for (let round = 0; round < 10; round++) {
    expect(m.rules.nextWord(m.state)).toBe(m.deal());
    if (round % 3 === 0) m.miss();
    else m.hit();
  }
});

describe("over 500 rounds", () => {
  const trace = playHuntBot(lexicon, erringPupil(0), "1", 500, HARDEST).map(({ target, labels }) => ({
    target: target.toLowerCase(),
    labels: labels.map((label) => label.toLowerCase()),
  }));
  const othersOf = ({ target, labels }) => labels.filter((label) => label !== target);
  const share = (test) => trace.filter(test).length / trace.length;

  test("95% have three look-alikes, and the first two letters give the answer in at most 10%", () => {
    const isAlike = (a, b) => editDistance(a, b) <= 2 || (a.length > 2 && a.slice(0, 3) === b.slice(0, 3));
    expect(
      share((round) => othersOf(round).filter((label) => isAlike(round.target, label)).length >= 3),
    ).toBeGreaterThanOrEqual(0.95);
    expect(
      share((round) => !othersOf(round).some((label) => label.slice(0, 2) === round.target.slice(0, 2))),
    ).toBeLessThanOrEqual(0.1);
  });

  test("none has a duplicate label or a homophone of the target", () => {
    expect(share(({ labels }) => new Set(labels).size !== 15)).toBe(0);
    expect(share((round) => othersOf(round).some((label) => soundAlike(round.target, label)))).toBe(0);
  });

  test("bands come by their weights, and no word comes twice running", () => {
    for (const band of BANDS)
      expect(Math.abs(share(({ target }) => bandOf(target) === band) * 100 - band.weight)).toBeLessThan(5);
    expect(share(({ target }, index) => target === trace[index - 1]?.target)).toBe(0);
  });
});

test("an own list's homophones and capitals give nothing away", () => {
  const words = ["Their", "There", "They're", "constructor", "NASA"];
  for (const { target, labels } of playHuntBot(lexicon, erringPupil(200), "1", 40, { ...HARDEST, words })) {
    expect(labels.filter((label) => soundAlike(target, label))).toEqual([target]);
    if (target[0] === "T") expect(labels.filter((label) => /^[a-z]/.test(label))).toEqual([]);
    if (target === "NASA") expect(labels.filter((label) => /[a-z]/.test(label))).toEqual([]);
  }
});

test.each([0, 500, 1000])("every word of a short list is asked, by a child who misses %i in 1,000", (wrong) => {
  const words = "a at cat dog sun pig hen fox frog elephant".split(" ");
  for (const player of "12345") {
    const asked = playHuntBot(lexicon, erringPupil(wrong), player, wrong ? 30 : 10, { words, mix: "find" });
    expect(new Set(asked.map(({ target }) => target))).toEqual(new Set(words));
  }
});

test("Cat and cat are one word, in the results and in a review", () => {
  const first = mission({ words: ["Cat"] });
  first.deal();
  first.miss();
  const m = mission({ words: ["cat", "CAT", "dog", "hen", "owl", "bee"], learner: first.state.learner });
  const asked = [1, 2, 3].map(() => [m.deal(), m.hit()][0]);
  expect(asked[2]).toBe("CAT");
  expect(wordResults(m.state.learner).filter(({ word }) => /cat/i.test(word))).toMatchObject([{ hits: 1, misses: 1 }]);
});

describe("a new child", () => {
  const play = (pupil, player, rounds) =>
    playHuntBot(lexicon, newPupil(PUPILS[pupil], lexicon), String(player), rounds, { mix: "find" });
  const many = (pupil, children, rounds) => Array.from({ length: children }, (_, child) => play(pupil, child, rounds));

  test("starts with three labels that start differently and are over two edits apart, and no word shown", () => {
    for (const [{ labels, isHelped }] of many("guesser", 50, 1)) {
      expect([new Set(labels.map((label) => label[0].toLowerCase())).size, labels.length, isHelped]).toEqual([
        3,
        3,
        false,
      ]);
      expect(Math.min(...labels.map((label, at) => editDistance(label, labels[(at + 1) % 3])))).toBeGreaterThan(2);
    }
  });

  test("gets more vehicles with hits, fewer after each miss, and then the word to match", () => {
    const m = mission(NEW_CHILD);
    const acts = [m.hit, m.hit, m.hit, m.hit, m.hit, m.miss, m.miss, m.miss, m.hit, m.hit];
    const seen = acts.map((act) => (m.deal(), [m.state.labels.length, act()][0]));
    expect(seen).toEqual([3, 3, 3, 3, 4, 4, 3, 3, 3, 3]);
    expect(m.state.rounds.map(({ isHelped }) => isHelped)).toEqual([...Array(8).fill(false), true, true]);
  });

  test("is not shown the word if a parent has turned the card off", () => {
    const trace = playHuntBot(lexicon, erringPupil(1000), "1", 10, { offersHelp: false, mix: "find" });
    expect(trace.filter(({ isHelped }) => isHelped)).toEqual([]);
  });

  test("does not come to know a word by matching it", () => {
    const m = mission({ ...NEW_CHILD, words: ["cat"] });
    for (const act of [m.miss, m.hit, m.hit, m.hit, m.hit]) act(m.deal());
    expect(wordResults(m.state.learner).map((result) => [result.hits, masteryOf(result)])).toEqual([[4, "confused"]]);
  });

  test("keeps the letters of a spelling that is under way when the voice fails", () => {
    const m = mission({ ...NEW_CHILD, words: ["friend"], mix: "spell" });
    const type = (text) => [...text].forEach((letter) => m.run.input(TEXT, letter.codePointAt(0)));
    m.deal();
    type("friend");
    m.run.input(SUBMIT);
    m.deal();
    expect(m.state.writing.help).not.toBe("word");
    type("fr");
    m.run.input(SHOW);
    type("iend");
    m.run.input(SUBMIT);
    expect(m.state.rounds.at(-1)).toMatchObject({ picked: "friend", result: "hit", isSpoken: false });
  });

  test.each([
    ["for want of a voice", {}, SHOW],
    ["by a parent's choice", { alwaysHelps: true }, SPOKEN],
  ])("neither climbs nor knows a word that is on a card %s, until it is found by ear", (_, plan, input) => {
    const words = ["cat", "dog"];
    const m = mission({ ...NEW_CHILD, words, ...plan });
    for (let round = 0; round < 10; round++) {
      m.deal();
      m.run.input(input);
      m.hit();
    }
    const { learner } = m.state;
    expect(learner.footing).toEqual(newLearner().footing);
    expect(wordResults(learner).map((result) => [result.hits, masteryOf(result)])).toEqual(
      Array(2).fill([5, "learning"]),
    );

    const heard = mission({ ...NEW_CHILD, words, learner });
    const standings = [2, 2].map((rounds) => {
      for (let round = 0; round < rounds; round++) heard.hit(heard.deal());
      return wordResults(heard.state.learner).map(masteryOf);
    });
    expect(standings).toEqual([
      ["learning", "learning"],
      ["known", "known"],
    ]);
  });
});

test("picking the right vehicle shortens a correction, but not before the word has been spoken, and scores nothing", () => {
  const m = mission();
  m.deal();
  m.miss();
  const { score } = m.state;
  expect([m.miss(), m.hit()]).toEqual([false, true]);
  m.wait(74);
  expect(m.state.phase).toBe("correcting");
  m.wait(1);
  expect([m.state.phase, m.state.score, m.state.rounds.length]).toEqual(["waiting", score, 1]);
});

test.each([
  ["cat", 100],
  ["frog", 300],
  ["garden", 500],
  ["elephant", 1000],
])("%s wins or loses %i points", (word, points) => {
  const m = mission({ words: [word] });
  const scores = [m.hit, m.miss, m.miss].map((act) => (m.deal(), act(), m.state.score));
  expect(scores).toEqual([points, 0, -points]);
  expect(replay(m.rules, m.run.record)).toEqual(m.state);
});

test("a parent can floor the score at 0 and turn the timer off", () => {
  const m = mission({ floorsAtZero: true, timerTicks: 0 });
  m.deal();
  m.run.input(SPOKEN);
  m.wait(5000);
  m.miss();
  expect([m.state.rounds[0].result, m.state.score, m.state.learner.score]).toEqual(["wrong", 0, 0]);
});

test.each([
  [0, "timeout", 1],
  [1, "unheard", 0],
])("the timer starts after the speech (unheard: %i gives %s)", (unheard, result, misses) => {
  const m = mission();
  m.deal();
  m.wait(2000);
  m.run.input(SPOKEN, unheard);
  m.wait(605);
  expect(m.state.rounds).toEqual([]);
  m.wait(1);
  expect([m.state.rounds[0].result, m.state.learner.misses, m.state.score < 0]).toEqual([result, misses, misses > 0]);
});

test("a missed word returns within a few rounds, then at growing intervals until it is known", () => {
  let m = mission();
  const missed = m.deal();
  m.miss();
  expect(masteryOf(wordResults(m.state.learner)[0])).toBe("confused");
  const returns = [];
  for (let round = 2; round <= 30; round++) {
    if (m.state.rounds.length === 10) m = mission({ learner: m.state.learner });
    if (m.deal() === missed) returns.push(round);
    m.hit();
  }
  expect(returns.slice(0, 3)).toEqual([4, 11, 27]);
  expect(masteryOf(wordResults(m.state.learner)[0])).toBe("known");
});

test("the target is among the nearest after a miss, and among the farthest on a streak", () => {
  const m = mission();
  const placeOfTarget = () => {
    const distanceOf = (vehicle) =>
      squaredDistance(vehicleAt(m.rules.lanes, vehicle, m.state.drivenTicks), { x: GAZE.x * 16, y: GAZE.y * 16 });
    return m.state.labels.filter((_, vehicle) => distanceOf(vehicle) < distanceOf(m.state.target)).length;
  };
  const places = [m.miss, m.miss, m.hit, m.hit, m.hit, m.hit, m.hit].map(
    (act) => (m.deal(), [placeOfTarget(), act()][0]),
  );
  expect(Math.max(places[1], places[2])).toBeLessThanOrEqual(3);
  expect(Math.min(places[5], places[6])).toBeGreaterThanOrEqual(7);
});

test.each(PATROLS)(
  "in $name, 15 vehicles stay on the map, convoys turn about, and their labels never overlap",
  (patrol) => {
    const lanes = lanesOf(PATROLS.indexOf(patrol));
    const signs = Array.from({ length: 15 }, () => ({ width: 100, height: 24, homeX: 0, homeY: 0, x: 0, y: 0 }));
    const placer = new Placer(signs, { left: 0, top: 30, right: MAP_WIDTH, bottom: MAP_HEIGHT });
    const seen = { headings: new Set(), faults: 0 };
    for (let tick = 0; tick < 4000; tick++) {
      signs.forEach((sign, index) => {
        const { x, y, dx } = vehicleAt(lanes, index, tick);
        placer.place(index, x / 16 - 50, y / 16 - 45);
        if (index === 6) seen.headings.add(Math.sign(dx));
        const overlaps = signs
          .slice(0, index)
          .some((other) => Math.abs(other.x - sign.x) < 100 && Math.abs(other.y - sign.y) < 24);
        if (overlaps || !(x > 0 && x < MAP_WIDTH * 16 && y > 0 && y < MAP_HEIGHT * 16)) seen.faults++;
      });
    }
    expect([seen.headings.has(1) && seen.headings.has(-1), seen.faults]).toEqual([true, 0]);
  },
);

test.each([
  ["house", "horse", "hoUse"],
  ["brain", "rain", "Brain"],
  ["rain", "brain", "rain"],
  ["cats", "cat", "catS"],
])("beside %s and %s, the marks are %s", (word, other, marked) => {
  expect(
    differingLetters(word, other)
      .map((differs, index) => (differs ? word[index].toUpperCase() : word[index]))
      .join(""),
  ).toBe(marked);
});
