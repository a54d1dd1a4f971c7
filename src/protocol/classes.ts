import type { AnswerOf, InputOf } from "./contract/index.ts";

export type ClassListing = AnswerOf<"GET /classes">["classes"][number];
export type SchoolClass = AnswerOf<"GET /classes/:id">;
export type Pupil = SchoolClass["pupils"][number];
export type ClassList = SchoolClass["lists"][number];
export type Work = SchoolClass["work"][number];
export type ClassGame = SchoolClass["games"][number];

/** What a class's code shows. */
export type ClassRoster = AnswerOf<"POST /classes/pupil/roster">;
export type ListedPupil = ClassRoster["pupils"][number];
/** A card, or a class's code with a pupil and their pictures. */
export type PupilLogin = InputOf<"POST /classes/pupil/session">;
export type PupilSession = AnswerOf<"POST /classes/pupil/session">;
/** A pupil's class, work and games. */
export type Assignment = AnswerOf<"GET /classes/pupil/work">;
export type PupilWork = Assignment["work"][number];
