/** The languages that have built-in words and a voice pack. */
export const HUNT_LANGUAGES = ["en", "es", "pt", "fr"] as const;
export type HuntLanguage = (typeof HUNT_LANGUAGES)[number];

export const isHuntLanguage = (code: string): code is HuntLanguage => HUNT_LANGUAGES.some((each) => each === code);
