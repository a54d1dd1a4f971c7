export const CLASS_LIMITS = {
  pupils: 40,
  teachers: 5,
  classesPerTeacher: 30,
  lists: 200,
  work: 2000,
  /** Of a class, a pupil or a list. */
  nameCharacters: 60,
  listWords: 200,
  wordCharacters: 24,
  sentenceCharacters: 100,
  /** Of lessons, Sprints or minutes in one piece of work. */
  amount: 600,
  codeDigits: 9,
  teacherCodeDigits: 12,
  teacherCodeDays: 7,
  /** Wrong picture passwords in a row. After these only the teacher or the card lets the pupil in. */
  wrongTries: 6,
  /** How long after a reset a device may still send the work that it holds. */
  sendingDays: 30,
  /** How long after its day a pupil is still shown a piece of work. */
  pastDays: 14,
  unusedMonths: 18,
  /** The least time between the notice of an erasure and the erasure. */
  noticeDays: 60,
} as const;

/** "type" is a list that is typed in Learn. */
export const WORK_KINDS = ["read", "spell", "type", "lessons", "sprint", "minutes"] as const;

/** The games that a teacher can allow, by the ids of their entries. */
export const CLASS_GAMES = ["hunt", "learn", "sprint", "quest", "campaign"] as const;
export const FIRST_GAMES: (typeof CLASS_GAMES)[number][] = ["hunt", "learn", "sprint"];

/** A password is `PASSWORD_LENGTH` different ones of these, each written as its key from 1 to 9. */
export const PASSWORD_PICTURES = 9;
export const PASSWORD_LENGTH = 3;
