import { z } from "zod";
import { isRealDay } from "../days.ts";
import { WORK_KINDS } from "../class-limits.ts";
import { TEACHER_ERRORS } from "./classes.ts";
import { count, day, hexId } from "./fields.ts";
import type { Routes } from "./route.ts";

const givenDay = z.string().regex(/^2/).refine(isRealDay).meta({ format: "date" });
const activity = z.enum(["read", "spell"]);
const wrongs = z.array(z.string()).describe("What was typed, or picked, in its place.");
const wpm = z.number().optional();

const weeks = z
  .array(
    z.object({
      week: day.describe("Its Monday."),
      minutes: z.number(),
      wordsPerMinute: z.object({ letters: wpm, keypad: wpm }).describe("In Sprints and lessons, by the kind of keys."),
    }),
  )
  .meta({ id: "Weeks", description: "Those with any play, in the year up to the report's week. Oldest first." });

const weakLetters = z
  .array(z.object({ letter: z.string(), accuracy: z.number() }))
  .meta({ id: "WeakLetters", description: "Over the four weeks up to the report's. The weakest first." });

const work = z.object({
  id: hexId,
  kind: z.enum(WORK_KINDS),
  amount: count.nullable(),
  fromDay: day,
  dueDay: day,
  listName: z.string().nullable(),
  isListDeleted: z.boolean(),
});

const progress = z.object({
  workId: hexId,
  state: z.enum(["none", "begun", "done"]),
  isLate: z.boolean().describe("By the day on which it was played, whenever that reached the server."),
  done: count,
  total: count,
  doneDay: day.optional(),
});

const troubleWord = z.object({
  word: z.string(),
  activity,
  workId: hexId.optional().describe("Absent for the week's free play."),
  misses: count,
  wrongs,
  isStuck: z.boolean().describe("Missed three times, and not right since."),
  isUnspoken: z.boolean().describe("The device could not say it, so it was shown and covered."),
});

const pupil = z.object({
  id: hexId,
  name: z.string(),
  badge: count,
  isBlocked: z.boolean(),
  lastDay: day.optional().describe("Of any play."),
  work: z.array(progress).describe("Of the week's work that is this pupil's."),
  words: z.array(troubleWord),
  failedLessons: count.describe("On the week's last day with a lesson of the course, if none won a star."),
  weakLetters,
  weeks: weeks.describe("Only the report's week, except for the pupil that `yearOf` names."),
});

const missedWord = z.object({ word: z.string(), activity, pupils: count, misses: count, wrongs });

export const CLASS_REPORT_ROUTES = {
  "GET /classes/:id/report": {
    summary: "Report a class's week to its teacher",
    auth: "player",
    input: z.object({
      id: hexId,
      today: givenDay.describe("On the teacher's calendar. It decides what is late."),
      week: givenDay.optional().describe("Any day of it. Today's unless given."),
      yearOf: hexId.optional().describe("A pupil, whose weeks are then given for the year."),
    }),
    answer: z
      .object({
        week: day.describe("Its Monday."),
        works: z.array(work).describe("Those that are open on any day of the week, the first due first."),
        pupils: z.array(pupil),
        missedWords: z.array(missedWord).describe("Those that most pupils missed come first."),
        weakLetters,
        weeks: weeks.describe("Means: of minutes over all pupils, and of speed over those who have one."),
      })
      .meta({ id: "ClassReport" }),
    errors: TEACHER_ERRORS,
  },
} satisfies Routes;
