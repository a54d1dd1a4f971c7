import { expect, test } from "vitest";
import { findCode, findRunId } from "../../src/protocol/codes.ts";
import { routeInText } from "../../src/ui/pasted-link.ts";

const RUN = "0123456789abcdef".repeat(2);

test.each([
  "012345",
  " 012 345\n",
  "(012-345).",
  "«01–23–45»",
  "012\u00a0345",
  "\u202a012 345\u202c",
  "012\n345",
  "०१२ ३४५।",
  "０１２－３４５。",
  "٠١٢٣٤٥",
  "T9 012345",
  "[29/12, 15:04] Ada: 012345",
  "Race 012345\n2 players",
  "Race me in T9 Wizard with the code 012345, or open http://10.0.0.7:3000/#/liverace/room?code=012345",
  "I scored 999999! https://t9.school42.example/#/liverace/room?code=012345.",
  "https://192.168.1.1/ code 012 345",
])("a code is found in %j", (typed) => expect(findCode(typed, 6)).toBe("012345"));

test.each(["", "12345", "1234567", "123 456 789", "123 and 456", "http://123.456.example/", "room?code=12345"])(
  "no code of six digits is made out of %j",
  (typed) => expect(findCode(typed, 6)).toBeUndefined(),
);

test("a run's id is found with punctuation around it, but not when it is cut short", () => {
  for (const typed of [RUN, `${RUN}.`, `${RUN.toUpperCase()}),`, `${RUN}%E0%A5%A4`, `${RUN}।`])
    expect(findRunId(typed)).toBe(RUN);
  expect(findRunId(`${RUN.slice(1)}.`)).toBeUndefined();
});

test("a pasted text leads where its link does", () => {
  expect(routeInText(`I scored 123456 in T9 Wizard. Beat this: https://t9.example/r/${RUN}.`)).toEqual({
    to: "friends/run",
    id: RUN,
  });
  expect(routeInText("or open http://host1/#/friends/join?code=123456789 today")).toEqual({
    to: "friends/join",
    code: "123456789",
  });
  expect(routeInText("123 456")).toBeUndefined();
});
