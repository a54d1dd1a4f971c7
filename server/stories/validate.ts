import { z } from "zod";
import type { Story } from "../../src/core/ward/story.ts";
import { foldPunctuation } from "../../src/protocol/names.ts";
import { isProfane } from "../players/rude-names.ts";

export const storyDraft = z.object({
  title: z.string().min(3).max(40),
  patientName: z.string().min(3).max(30),
  patientNumber: z.int().min(1).max(9999),
  introduction: z.string().min(40).max(400),
  chapters: z.array(z.string()).length(8),
});

const LONGEST_WORD = 20;
const EASY = {
  name: "easy",
  words: [25, 30],
  only: /^[A-Za-z ,.]+$/,
  needs: /\./,
  rule: "letters, full stops and commas only",
};
const MEDIUM = {
  name: "medium",
  words: [25, 35],
  only: /^[A-Za-z ,.;:'"?!-]+$/,
  needs: /[;:'"?!-]/,
  rule: `letters and some of ; : ' " ? ! - but no digits`,
};
const HARD = {
  name: "hard",
  words: [25, 35],
  only: /^[ -~]+$/,
  needs: /^(?=.*\d).*[#$%&()*+/:=@]/,
  rule: "plain keyboard characters, with digits and some of # $ % & ( ) / : =",
};
export const CHAPTER_RULES = [EASY, EASY, EASY, EASY, MEDIUM, MEDIUM, HARD, HARD];

const plain = (text: string): string => foldPunctuation(text).replace(/\s+/g, " ").trim();

/** Returns the story with plain punctuation, or throws an error that names every fault. Shipped stories pass it too. */
export function validateStory(untrusted: unknown, takenTitles: readonly string[]): Omit<Story, "id"> {
  const parsed = storyDraft.safeParse(untrusted);
  if (!parsed.success)
    throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}.`).join(" "));
  const { title, patientName, patientNumber, introduction, chapters } = parsed.data;
  const story = {
    title: plain(title),
    patientName: plain(patientName),
    patientNumber,
    introduction: plain(introduction),
    chapters: chapters.map(plain),
  };

  const faults: string[] = [];
  story.chapters.forEach((chapter, index) => {
    const {
      name,
      words: [min, max],
      only,
      needs,
      rule,
    } = CHAPTER_RULES[index]!;
    const words = chapter.split(" ");
    if (words.length < min! || words.length > max!)
      faults.push(`Chapter ${index + 1} has ${words.length} words, not ${min}-${max}.`);
    if (!only.test(chapter) || !needs.test(chapter) || !/[a-z]/.test(chapter))
      faults.push(`Chapter ${index + 1} must be ${name}: ${rule}.`);
    if (words.some((word) => word.length > LONGEST_WORD))
      faults.push(`Chapter ${index + 1} has a word of over ${LONGEST_WORD} characters.`);
  });
  const heading = [story.title, story.patientName, story.introduction];
  if (!heading.every((text) => HARD.only.test(text)))
    faults.push("The title, name and introduction must use plain keyboard characters.");
  if ([...heading, ...story.chapters].some(isProfane)) faults.push("The story holds profanity.");
  if (takenTitles.some((taken) => taken.toLowerCase() === story.title.toLowerCase()))
    faults.push(`The title "${story.title}" is taken.`);
  if (faults.length > 0) throw new Error(faults.join(" "));
  return story;
}
