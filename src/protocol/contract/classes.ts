import { z } from "zod";
import { LANGUAGES } from "../../core/languages/registry.ts";
import { CLASS_GAMES, CLASS_LIMITS, WORK_KINDS } from "../class-limits.ts";
import { isRealDay } from "../days.ts";
import type { ErrorCode } from "../errors.ts";
import { count, day, hexId } from "./fields.ts";
import { profile } from "./players.ts";
import type { Routes } from "./route.ts";

const { pupils: MAX_PUPILS, nameCharacters, listWords, wordCharacters, sentenceCharacters } = CLASS_LIMITS;

/** A line that a teacher has typed. `what` begins its errors, as in "A class's name". */
function line(what: string, characters: number): z.ZodString {
  return z
    .string(`${what} is missing.`)
    .trim()
    .min(1, `${what} is missing.`)
    .max(characters, `${what} can have at most ${characters} characters.`)
    .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, `${what} cannot hold control or text-direction characters.`)
    .meta({ pattern: undefined, description: "Without control or direction characters." });
}

const language = z.enum(LANGUAGES);
const games = z.array(z.enum(CLASS_GAMES)).max(CLASS_GAMES.length).describe("What pupils may play beside their work.");
const dayField = z
  .string()
  .regex(/^2\d{3}-\d\d-\d\d$/)
  .refine(isRealDay)
  .meta({ format: "date", description: "On the teacher's calendar." });
const codeField = z
  .union([z.string(), z.int()], "Type the code.")
  .describe("As it was typed or pasted: with spaces or marks, in another script's digits, or within a message.");
const badge = count.describe("Which picture stands beside the name. No two in a class are the same.");
const pictures = z
  .string()
  .regex(/^[1-9]{3}$/)
  .describe('The keys of three pictures, in order, as in "417".');
const erasesOn = day.nullable().describe("The day on which it will be erased for want of use, once that is near.");

const list = z
  .object({
    id: hexId,
    name: z.string(),
    language,
    words: z.array(z.string()),
    sentences: z.record(z.string(), z.string()).describe("By word, for those that sound like another."),
    isDeleted: z.boolean().describe("It is kept only for the results of the work that was set on it."),
  })
  .meta({ id: "ClassList" });

const workFields = {
  id: hexId,
  kind: z.enum(WORK_KINDS),
  listId: hexId.nullable(),
  amount: count.nullable().describe("Lessons, Sprints or minutes."),
  fromDay: day,
  dueDay: day,
};

const classFields = { id: hexId, name: z.string(), code: z.string(), language, games };

const schoolClass = z
  .object({
    ...classFields,
    link: z.string().describe("Opens the class's names on a pupil's device."),
    teacherCode: z.string().nullable().describe("It makes whoever enters it a teacher of the class, once."),
    teachers: z.array(z.object({ username: z.string(), isYou: z.boolean() })),
    pupils: z
      .array(
        z.object({
          id: hexId,
          name: z.string(),
          firstName: z.string().describe("What the class's code shows."),
          badge,
          pictures,
          link: z.string().describe("For the card's QR code. It signs the pupil in."),
          isBlocked: z.boolean().describe("After too many wrong pictures."),
          erasesOn,
        }),
      )
      .describe("In the order of adding."),
    lists: z.array(list).describe("Oldest first."),
    work: z.array(z.object({ ...workFields, pupils: z.array(hexId).nullable() })).describe("Oldest first."),
  })
  .meta({ id: "Class" });

const classListing = z.object({
  id: hexId,
  name: z.string(),
  pupilCount: count,
  erasesOn: erasesOn.describe("The first day on which the class or a pupil will be erased for want of use."),
});

const classRoster = z
  .object({
    id: hexId,
    code: z.string(),
    pupils: z.array(z.object({ id: hexId, firstName: z.string(), badge })).describe("By name."),
  })
  .meta({ id: "ClassRoster" });

const assignment = z
  .object({
    pupil: z.object({ id: hexId, firstName: z.string(), badge }),
    class: z.object(classFields),
    work: z.array(z.object(workFields)).describe(`Theirs, unless its day is over ${CLASS_LIMITS.pastDays} days ago.`),
    lists: z.array(list).describe("Those that the work needs."),
  })
  .meta({ id: "Assignment" });

const newPupils = z
  .array(z.object({ id: hexId, name: line("A pupil's name", nameCharacters) }))
  .max(MAX_PUPILS, `A class can have at most ${MAX_PUPILS} pupils.`)
  .describe("The app makes each `id`, so a repeated request adds nobody twice.");

export const classPath = z.object({ id: hexId });
const pupilPath = classPath.extend({ pupilId: hexId });
const listPath = classPath.extend({ listId: hexId });
const workPath = classPath.extend({ workId: hexId });

export const TEACHER_ERRORS: ErrorCode[] = ["not_class_teacher"];

/** A teacher's change, which answers with the class as it then stands. */
const change = (...errors: ErrorCode[]) =>
  ({ auth: "player", answer: schoolClass, errors: [...TEACHER_ERRORS, ...errors] }) satisfies Partial<
    Routes[keyof Routes]
  >;

export const PUPIL_ROUTES = {
  "POST /classes/pupil/roster": {
    summary: "List the first names that a class's code leads to",
    auth: "player",
    forPupils: "always",
    input: z.object({ code: codeField }),
    answer: classRoster,
    errors: ["bad_class_code", "wrong_class_code"],
  },

  "POST /classes/pupil/session": {
    summary: "Sign a pupil in",
    description:
      "Send `card`, or else `code`, `pupilId` and `pictures`. The device must be new, or this pupil's already.",
    auth: "player",
    forPupils: "always",
    input: z.object({
      card: hexId.optional().describe("From the link in the card's QR code."),
      code: z
        .string()
        .regex(/^\d{1,20}$/)
        .optional(),
      pupilId: hexId.optional(),
      pictures: pictures.optional(),
    }),
    answer: z.object({
      assignment,
      profile,
      pictures: pictures.describe("With `card`, so that the device can let the pupil in again offline."),
      card: hexId,
    }),
    errors: ["wrong_card", "no_such_pupil", "wrong_pictures", "pupil_blocked", "already_signed_in"],
  },

  "GET /classes/pupil/work": {
    summary: "Get the pupil's class, work and games",
    auth: "player",
    forPupils: "playing",
    input: z.object({}),
    answer: assignment,
    errors: ["no_such_pupil"],
  },
} satisfies Routes;

export const CLASS_ROUTES = {
  "GET /classes": {
    summary: "List the classes that the player teaches",
    auth: "player",
    input: z.object({}),
    answer: z.object({ classes: z.array(classListing) }),
  },

  "POST /classes": {
    summary: "Make a class",
    description: "The app makes its `id`, so a repeated request makes no second class.",
    input: classPath.extend({
      name: line("A class's name", nameCharacters),
      language: language.default(LANGUAGES[0]),
      pupils: newPupils.default([]),
    }),
    ...change("not_signed_in", "player_banned", "class_full", "class_limit", "quota_exceeded"),
  },

  "POST /classes/join": {
    summary: "Become a teacher of a class",
    auth: "player",
    input: z.object({ code: codeField }),
    answer: schoolClass,
    errors: ["not_signed_in", "wrong_teacher_code", "class_limit"],
  },

  "GET /classes/:id": { summary: "Get a class", input: classPath, ...change() },

  "PUT /classes/:id": {
    summary: "Change a class's name, language or games",
    input: classPath.extend({
      name: line("A class's name", nameCharacters).optional(),
      language: language.optional(),
      games: games.optional(),
    }),
    ...change(),
  },

  "DELETE /classes/:id": {
    summary: "Delete a class, and erase its pupils",
    auth: "player",
    input: classPath,
    answer: z.object({ deleted: z.literal(true) }),
    errors: TEACHER_ERRORS,
  },

  "POST /classes/:id/code": {
    summary: "Change a class's code",
    description: "QR codes keep working.",
    input: classPath,
    ...change(),
  },

  "POST /classes/:id/keep": {
    summary: "Keep the pupils who would be erased for want of use",
    input: classPath,
    ...change(),
  },

  "POST /classes/:id/teachers": {
    summary: "Make a code for another teacher",
    description: `It is the class's \`teacherCode\`, for ${CLASS_LIMITS.teacherCodeDays} days or until it is used.`,
    input: classPath,
    ...change("class_limit"),
  },

  "DELETE /classes/:id/teachers/:username": {
    summary: "Remove a teacher, or leave",
    auth: "player",
    input: classPath.extend({ username: z.string().regex(/^[a-z0-9_.-]{3,20}$/) }),
    answer: z.object({ removed: z.literal(true) }),
    errors: [...TEACHER_ERRORS, "last_teacher"],
  },

  "POST /classes/:id/pupils": {
    summary: "Add pupils",
    input: classPath.extend({ pupils: newPupils.min(1, "The roster has no names.") }),
    ...change("class_full", "quota_exceeded"),
  },

  "PUT /classes/:id/pupils/:pupilId": {
    summary: "Rename a pupil",
    input: pupilPath.extend({ name: line("A pupil's name", nameCharacters) }),
    ...change("no_such_pupil"),
  },

  "POST /classes/:id/pupils/:pupilId/unblock": {
    summary: "Let a pupil try their pictures again",
    input: pupilPath,
    ...change("no_such_pupil"),
  },

  "POST /classes/:id/pupils/:pupilId/reset": {
    summary: "Give a pupil new pictures and a new card",
    description: `Their devices must sign in again, and may only send what they hold, for ${CLASS_LIMITS.sendingDays} days.`,
    input: pupilPath,
    ...change("no_such_pupil"),
  },

  "POST /classes/:id/pupils/:pupilId/move": {
    summary: "Move a pupil to another of the teacher's classes",
    description: "Their history, pictures and QR code go with them.",
    input: pupilPath.extend({ toClassId: hexId }),
    ...change("no_such_pupil", "class_full"),
  },

  "DELETE /classes/:id/pupils/:pupilId": { summary: "Remove a pupil, and erase them", input: pupilPath, ...change() },

  "PUT /classes/:id/lists/:listId": {
    summary: "Add or change a word list",
    description: "It brings a deleted one back.",
    input: listPath.extend({
      name: line("A list's name", nameCharacters),
      language: language.optional().describe("The class's unless given."),
      words: z
        .array(line("A word", wordCharacters))
        .min(1, "The list has no words.")
        .max(listWords, `A list can have at most ${listWords} words.`),
      sentences: z.record(z.string(), line("A sentence", sentenceCharacters)).default({}),
    }),
    ...change("class_limit", "quota_exceeded"),
  },

  "DELETE /classes/:id/lists/:listId": {
    summary: "Delete a word list",
    description: "Work that was set on it can be done no more, and keeps its results.",
    input: listPath,
    ...change(),
  },

  "PUT /classes/:id/work/:workId": {
    summary: "Set or change a piece of work",
    input: workPath.extend({
      kind: z.enum(WORK_KINDS),
      listId: hexId.nullish().describe("For the kinds that are done on a word list."),
      amount: z
        .int()
        .min(1)
        .max(CLASS_LIMITS.amount)
        .nullish()
        .describe("Lessons, Sprints or minutes; 1 unless given."),
      fromDay: dayField,
      dueDay: dayField,
      pupils: z
        .array(hexId)
        .min(1, "Choose at least one pupil.")
        .max(MAX_PUPILS)
        .nullish()
        .describe("The whole class unless given."),
    }),
    ...change("no_such_list", "no_such_pupil", "class_limit", "quota_exceeded"),
  },

  "DELETE /classes/:id/work/:workId": { summary: "Delete a piece of work", input: workPath, ...change() },
} satisfies Routes;
