import { below, pick, type Stream } from "../engine/random.ts";
import { looksLike, type Lexicon } from "./labels.ts";
import { wordOf, type HuntState, type Writing } from "./state.ts";

/** A simulated child. */
export interface Pupil {
  /** Hears the round's word, and picks a vehicle. */
  find(random: Stream, round: HuntState): number;
  /** Whether every tile of a word that is shown goes in at the first try. */
  builds(random: Stream, word: string, writing: Writing): boolean;
  /** Whether the word is spelt right. */
  spells(random: Stream, word: string, writing: Writing): boolean;
}

/** Chances, in a hundred. They are assumptions, not measurements of children. */
export interface Abilities {
  /** Of being able to read a word beforehand, by its level. */
  knows: number[];
  /** Of being able to spell such a word too. */
  spellsKnown: number;
  /** Of learning a word from one round, and of having forgotten it at the next. Reading and spelling go separately. */
  learns: number;
  forgets: number;
  /** Of telling an unknown word's first letter from its sound. */
  hearsFirstLetter: number;
  /** Of matching a word that is shown, or one of its parts. */
  matches: number;
  /** For each letter of a word that it cannot spell: of getting it from the sound, and of recalling it if just seen. */
  soundsOut: number;
  recalls: number;
  /** Of finding that a look-alike could as well be a known word, and then guessing between them. */
  confuses: number;
  /** Of a careless pick or letter. */
  slips: number;
}

const NOTHING = {
  knows: [],
  spellsKnown: 0,
  learns: 0,
  forgets: 0,
  hearsFirstLetter: 0,
  matches: 0,
  soundsOut: 0,
  recalls: 0,
  confuses: 0,
  slips: 0,
};

export const PUPILS = {
  guesser: NOTHING,
  matcher: { ...NOTHING, matches: 90, recalls: 70, slips: 5 },
  slow: {
    knows: [10],
    spellsKnown: 30,
    learns: 20,
    forgets: 5,
    hearsFirstLetter: 50,
    matches: 90,
    soundsOut: 65,
    recalls: 75,
    confuses: 30,
    slips: 5,
  },
  middling: {
    knows: [95, 85, 60, 25],
    spellsKnown: 45,
    learns: 35,
    forgets: 3,
    hearsFirstLetter: 85,
    matches: 98,
    soundsOut: 78,
    recalls: 80,
    confuses: 12,
    slips: 3,
  },
  reader: {
    knows: [100, 100, 100, 99, 98, 95],
    spellsKnown: 70,
    learns: 80,
    forgets: 0,
    hearsFirstLetter: 100,
    matches: 100,
    soundsOut: 90,
    recalls: 90,
    confuses: 0,
    slips: 2,
  },
} satisfies Record<string, Abilities>;

export interface LearningPupil extends Pupil {
  /** How many words it can read now that it could not when it first met them. */
  wordsLearnt(): number;
}

export function newPupil(abilities: Abilities, { levels }: Lexicon): LearningPupil {
  const [reads, spells, unknownAtFirst] = [new Map<string, boolean>(), new Map<string, boolean>(), new Set<string>()];
  /** How often it has read each word. */
  const readings = new Map<string, number>();
  let learnt = 0;
  /** Each word that it learns teaches it a little about letters and sounds. */
  const grown = (chance: number): number => Math.max(chance, Math.min(95, chance + learnt));
  /** A word is forgotten and confused less, the more often it has been read. */
  const lessened = (chance: number, word: string): number =>
    (chance * 100) / (100 + abilities.learns * (readings.get(word) ?? 0));
  const happens = (random: Stream, chance: number): boolean => below(random, 100) < chance;
  const practise = (random: Stream, skill: Map<string, boolean>, word: string, could: boolean): boolean => {
    skill.set(word, could ? !happens(random, lessened(abilities.forgets, word)) : happens(random, abilities.learns));
    return could;
  };
  const read = (random: Stream, word: string): boolean => {
    const could =
      reads.get(word) ??
      happens(
        random,
        abilities.knows[
          Math.max(
            0,
            levels.findIndex((level) => level.includes(word)),
          )
        ] ?? 0,
      );
    if (!could && !reads.has(word)) unknownAtFirst.add(word);
    if (could) readings.set(word, (readings.get(word) ?? 0) + 1);
    practise(random, reads, word, could);
    if (unknownAtFirst.has(word)) learnt += Number(reads.get(word)) - Number(could);
    return could;
  };
  return {
    wordsLearnt: () => learnt,

    find(random, round) {
      const { labels, isHelped } = round;
      const word = wordOf(round);
      let mayBe = (_label: string): boolean => true;
      if (read(random, word) || (isHelped && happens(random, abilities.matches)))
        mayBe = (label) =>
          label === word || (looksLike(label, word) && happens(random, lessened(abilities.confuses, word)));
      else if (happens(random, grown(abilities.hearsFirstLetter))) mayBe = (label) => label[0] === word[0];
      return labels.indexOf(pick(random, happens(random, abilities.slips) ? labels : labels.filter(mayBe)));
    },

    builds(random, word, { parts, tiles }) {
      const could = read(random, word);
      const places = (placed: number): boolean =>
        could || happens(random, abilities.matches) || below(random, tiles.length - placed) === 0;
      return parts.every((_, placed) => places(placed)) && !happens(random, abilities.slips);
    },

    spells(random, word, { help }) {
      const canRead = read(random, word);
      const beforehand = canRead && !unknownAtFirst.has(word) && happens(random, abilities.spellsKnown);
      const could = practise(random, spells, word, spells.get(word) ?? beforehand);
      const gets = (): boolean =>
        happens(random, grown(abilities.soundsOut)) || (help === "word" && happens(random, abilities.recalls));
      return (could || Array.from(word).every(gets)) && !happens(random, abilities.slips);
    },
  };
}

/** Knows every word, and errs so many times in a thousand. */
export function erringPupil(wrongPerThousand: number): Pupil {
  const isRight = (random: Stream): boolean => below(random, 1000) >= wrongPerThousand;
  return {
    find: (random, { labels, target }) =>
      isRight(random) ? target : (target + 1 + below(random, labels.length - 1)) % labels.length,
    builds: isRight,
    spells: isRight,
  };
}
