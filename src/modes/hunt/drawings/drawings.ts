import { HUNT_LANGUAGES } from "../../../core/hunt/languages.ts";
import { keyOf } from "../../../core/hunt/round.ts";
import { ANIMALS } from "./animals.ts";
import { FOOD } from "./food.ts";
import { NATURE, PEOPLE, SIGNS } from "./nature.ts";
import { THINGS, VEHICLES } from "./things.ts";

const ALL = { ...ANIMALS, ...FOOD, ...NATURE, ...PEOPLE, ...SIGNS, ...THINGS, ...VEHICLES };

const BY_WORD = new Map<string, string>();
for (const [names, drawing] of Object.entries(ALL))
  names.split(" ").forEach((words, index) => {
    for (const word of words.split("/")) BY_WORD.set(`${HUNT_LANGUAGES[index]} ${word}`, drawing);
  });

export const drawingOf = (word: string, language: string): string | undefined =>
  BY_WORD.get(`${language} ${keyOf(word)}`);
