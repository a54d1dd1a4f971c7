import { keyOf } from "../core/hunt/round.ts";
import type { AnswerOf } from "./contract/index.ts";

export type ClassReport = AnswerOf<"GET /classes/:id/report">;
export type ReportedWork = ClassReport["works"][number];
export type ReportedPupil = ClassReport["pupils"][number];
export type TroubleWord = ReportedPupil["words"][number];
export type MissedWord = ClassReport["missedWords"][number];
export type WeekFigures = ClassReport["weeks"][number];
export type KeyKind = keyof WeekFigures["wordsPerMinute"];

/** A word that is missed this often, and not right since, has the pupil stuck. So do as many lessons without a star. */
export const STUCK_TRIES = 3;
/** How many weeks weak letters are judged over. */
export const LETTER_WEEKS = 4;
/** How many weeks the charts go back. */
export const YEAR_WEEKS = 52;

const MOST_WRONGS = 8;

/** The words that most pupils missed come first, each with its commonest wrong tries. With `workId`, in that work alone. */
export function missedWords(pupils: readonly Pick<ReportedPupil, "words">[], workId?: string): MissedWord[] {
  type Sum = Pick<MissedWord, "word" | "activity" | "misses"> & { who: Set<unknown>; wrongs: Map<string, number> };
  const sums = new Map<string, Sum>();
  for (const pupil of pupils)
    for (const { word, activity, misses, wrongs, workId: from } of pupil.words) {
      if (misses === 0 || (workId && from !== workId)) continue;
      const key = `${activity} ${keyOf(word)}`;
      const sum: Sum = sums.get(key) ?? { word, activity, misses: 0, who: new Set(), wrongs: new Map() };
      sums.set(key, sum);
      sum.misses += misses;
      sum.who.add(pupil);
      for (const wrong of wrongs) sum.wrongs.set(wrong, (sum.wrongs.get(wrong) ?? 0) + 1);
    }
  return Array.from(sums.values(), ({ who, wrongs, ...sum }) => ({
    ...sum,
    pupils: who.size,
    wrongs: Array.from(wrongs)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_WRONGS)
      .map(([wrong]) => wrong),
  })).sort((a, b) => b.pupils - a.pupils || b.misses - a.misses || (a.word < b.word ? -1 : 1));
}
