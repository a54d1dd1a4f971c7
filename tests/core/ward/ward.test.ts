import { describe, expect, test } from "vitest";
import { validateStory } from "../../../server/stories/validate.ts";
import { BlinkDetector, calibrate, findBlinks } from "../../../src/core/ward/blinks.ts";
import { setupFor } from "../../../src/core/ward/setup.ts";
import { SHIPPED_STORIES } from "../../../src/core/ward/stories/index.ts";
import { pagesOf, WAYS, wordsToType } from "../../../src/core/ward/story.ts";
import { sha256Hex } from "../../../src/protocol/seeds.ts";

test("a keypad types letters, and numbers since season 2", () => {
  const story = { chapters: ["- No, 2 up & 14/3."] };
  expect([1, 2].map((season) => wordsToType(story, "keypad", season)[0])).toEqual([
    ["no", "up"],
    ["no", "2", "up", "143"],
  ]);
  expect(pagesOf(story, "keypad", 2)[0][0]).toEqual({ shown: "- No,", typedAt: [2, 3] });
});

test("every way and season shows the whole of every story", () => {
  for (const story of SHIPPED_STORIES)
    for (const way of WAYS)
      for (const season of [1, 2])
        expect(pagesOf(story, way, season).map((page) => page.map(({ shown }) => shown).join(" "))).toEqual(
          story.chapters,
        );
});

test("all 14 shipped stories pass the validation that a generated one must, and are as they were published", () => {
  expect(SHIPPED_STORIES).toHaveLength(14);
  SHIPPED_STORIES.forEach(({ id, ...story }, index) =>
    expect
      .soft(
        () =>
          expect(
            validateStory(
              story,
              SHIPPED_STORIES.slice(0, index).map(({ title }) => title),
            ),
          ).toEqual(story),
        id,
      )
      .not.toThrow(),
  );
  expect(
    SHIPPED_STORIES.map((story) => setupFor(story, "normal", "lamp", 2, sha256Hex).split(" ", 2).join(" ")),
  ).toMatchSnapshot();
});

describe("the blink detector", () => {
  const EYES = { open: 0.3, closed: 0.1 };
  const series = (framesPerSecond, ...spans) =>
    spans.flatMap(([ms, ratio]) => Array(Math.round((ms * framesPerSecond) / 1000)).fill(ratio));

  test.each([10, 15, 30])(
    "at %i frames a second counts a short closure, and not a long one or a slow lowering",
    (rate) => {
      const lowering = Array.from({ length: 20 }, (_, step) => [100, 0.3 - step * 0.006]);
      expect(
        findBlinks(
          series(rate, [2000, 0.3], [200, 0.1], [2000, 0.3], [900, 0.1], [2000, 0.3], ...lowering, [1000, 0.3]),
          rate,
          EYES,
        ),
      ).toEqual([[2 * rate, 2.2 * rate - 1].map(Math.round)]);
    },
  );

  test("reports a long closure and a lost face as looking away", () => {
    const detector = new BlinkDetector(EYES);
    const events = series(
      30,
      [1000, 0.3],
      [3000, 0.1],
      [1000, 0.3],
      [66, null],
      [500, 0.3],
      [600, null],
      [500, 0.3],
    ).map((ratio, frame) => detector.hear(frame * 33.3, ratio)?.type);
    expect(events.filter(Boolean)).toEqual(["away", "back", "away", "back"]);
  });

  test("calibration refuses too small a gap", () => {
    expect([calibrate([0.3], [0.3, 0.1, 0.11, 0.12]), calibrate([0.3], [0.27, 0.28, 0.3])]).toEqual([
      { open: 0.3, closed: 0.11 },
      null,
    ]);
  });
});
