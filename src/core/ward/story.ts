import type { Way } from "./choices.ts";

// The menu needs only these, so they have a file of their own.
export { DIFFICULTIES, STORY_ID, WAYS, type Difficulty, type Way } from "./choices.ts";

export interface Story {
  id: string;
  title: string;
  patientName: string;
  patientNumber: number;
  introduction: string;
  /** Four easy, two medium, two hard. */
  chapters: string[];
}

/** A word as the story has it, and the places in it of the characters that are typed. */
export interface Word {
  shown: string;
  typedAt: number[];
}

/** A keypad skips punctuation. In season 1 it skips numbers too. */
function typeablePattern(way: Way, season: number): RegExp {
  return way !== "keypad" ? /[^]/ : season === 1 ? /[a-z]/i : /[a-z\d]/i;
}

/** Each chapter's words. What has nothing to type, such as a dash on a keypad, is shown with its neighbour. */
export function pagesOf({ chapters }: Story, way: Way, season: number): Word[][] {
  const typeable = typeablePattern(way, season);
  return chapters.map((chapter) => {
    const words: Word[] = [];
    let opening = "";
    for (const token of chapter.split(" ").filter(Boolean)) {
      const typedAt: number[] = [];
      token.split("").forEach((each, index) => typeable.test(each) && typedAt.push(opening.length + index));
      if (typedAt.length > 0) words.push({ shown: opening + token, typedAt });
      else if (words.length > 0) words[words.length - 1]!.shown += ` ${token}`;
      opening = words.length > 0 ? "" : `${opening}${token} `;
    }
    return words;
  });
}

/** Each chapter's words as they are typed. */
export function wordsToType(story: Story, way: Way, season: number): string[][] {
  return pagesOf(story, way, season).map((words) =>
    words.map(({ shown, typedAt }) => {
      const typed = typedAt.map((index) => shown[index]).join("");
      return way === "keypad" ? typed.toLowerCase() : typed;
    }),
  );
}
