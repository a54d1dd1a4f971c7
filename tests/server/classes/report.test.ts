import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { botRun } from "../../../scripts/bot-run.ts";
import { daysAfter, weekOf } from "../../../src/protocol/class-progress.ts";
import { utcDay } from "../../../src/protocol/days.ts";
import { bodyOf, makeClass, makeTeacher, newId } from "../../support/classes.ts";
import { onEachDatabase } from "../../support/servers.ts";

const today = utcDay(Date.now());
const monday = daysAfter(weekOf(today), -7);
const friday = daysAfter(monday, 4);

onEachDatabase((serve) => {
  let api, room, ana, ben;
  beforeAll(async () => void (api = await serve()));
  beforeEach(async () => {
    await api.reset();
    room = await makeClass(api, await makeTeacher(api));
    [ana, ben] = [await room.signIn(room.pupils[0]), await room.signIn(room.pupils[1])];
  });
  afterAll(() => api.stop());

  const report = () => bodyOf(room.call("GET", `/report?today=${today}&week=${monday}`));
  const setWork = (work) => room.setWork({ fromDay: monday, dueDay: friday, ...work });
  const send = (device, entries) => bodyOf(api.as(device, "PUT", "/synced", { entries }));
  let clockMs = 0;
  function spelt(workId, word, picked, more = {}) {
    const isRight = picked === word;
    const round = { word, picked, workId, activity: "spell", result: isRight ? "hit" : "wrong", endsWord: isRight };
    const value = { ...round, isHelped: false, durationMs: 6000, atMs: ++clockMs, day: friday, ...more };
    return { kind: "huntRound", key: `pupil/${newId()}`, revision: 0, value };
  }

  test("work is late by the day of play, and a round that is sent twice counts once", async () => {
    const work = await setWork({ kind: "spell", listId: await room.addList(["said"]) });
    const rounds = [spelt(work, "said", "sed"), spelt(work, "said", "said")];
    await send(ana, rounds);
    await send(ana, rounds);
    await send(ben, [spelt(work, "said", "said", { day: daysAfter(friday, 1) })]);
    const { pupils, missedWords } = await report();
    expect(pupils.map(({ work: [{ state, isLate }] }) => [state, isLate])).toEqual([
      ["done", false],
      ["done", true],
    ]);
    expect(missedWords).toEqual([{ word: "said", activity: "spell", pupils: 1, misses: 1, wrongs: ["sed"] }]);
    expect(pupils[0].weeks[0].minutes).toBeCloseTo(0.2);
  });

  test("a pupil is stuck after three misses until the word is right, in whatever order the rounds arrive", async () => {
    const work = await setWork({ kind: "spell", listId: await room.addList(["said", "were"]) });
    const misses = () => ["sed", "sayd", "=1+1"].map((picked) => spelt(work, "said", picked));
    await send(ana, misses());
    await send(ben, [...misses(), spelt(work, "said", "said")].reverse());
    const { pupils } = await report();
    expect(pupils.map(({ words: [{ isStuck, misses }] }) => [isStuck, misses])).toEqual([
      [true, 3],
      [false, 3],
    ]);
  });

  test("a run counts by its replay, once, and one that does not replay counts for nothing", async () => {
    await setWork({ kind: "sprint", amount: 1 });
    const { record } = (await botRun({ mode: "sprint", keysPerSecond: 2, player: "ana" })).request;
    const entry = { runId: newId(), finishedAt: Date.parse(friday), localDay: friday, record };
    for (let time = 0; time < 2; time++) await bodyOf(api.as(ana, "PUT", "/history", { entries: [entry] }));
    await api.as(ben, "PUT", "/history", { entries: [{ ...entry, record: { ...record, season: 99 } }] });
    const { pupils } = await report();
    expect(pupils.map(({ work: [{ state }] }) => state)).toEqual(["done", "none"]);
    expect(pupils[0].weeks).toEqual([
      { week: monday, minutes: expect.closeTo(1, 1), wordsPerMinute: { keypad: expect.any(Number) } },
    ]);
  });

  test("work keeps its results when its list is deleted, and asks for a word that is added", async () => {
    const listId = await room.addList(["said"]);
    const work = await setWork({ kind: "spell", listId });
    await send(ana, [spelt(work, "said", "said")]);
    await bodyOf(room.call("PUT", `/lists/${listId}`, { name: "Week 1", words: ["said", "were"] }));
    await bodyOf(room.call("DELETE", `/lists/${listId}`));
    const { works, pupils } = await report();
    expect(works[0].isListDeleted).toBe(true);
    expect(pupils[0].work[0]).toMatchObject({ state: "begun", done: 1, total: 2 });
  });
});
