export const STORY_ID = /^[a-z0-9-]{1,40}$/;
export const DIFFICULTIES = ["normal", "nightmare"] as const;
/** What blinks, and on what the story is typed. A keypad always plays by the lamp. */
export const WAYS = ["lamp", "camera", "keypad"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Way = (typeof WAYS)[number];
