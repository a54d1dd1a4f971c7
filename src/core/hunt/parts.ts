import { ENGLISH_SPLITS } from "./words/english-splits.ts";

/** How a language's words are cut. All patterns are for lower case. */
interface Cutting {
  /** Matches consonant groups that hide a vowel letter, and captures each syllable's vowels. */
  vowels: RegExp;
  /** The end of a run of consonants that may begin a syllable. */
  onset: RegExp;
  /** Letters that spell one sound. */
  groups: RegExp;
}

const CUTTINGS: Record<string, Cutting | undefined> = {
  en: {
    vowels:
      /qu|gu(?=[aei])|[ts]i(?=on)|^y|y(?=[aeou])(?!e$)|((?:eau|[aeo][wy](?![aeio])|[aeo]y|[ae][aeiu]|o[aiou]|[iu]e|ui|[aeiouy])(?:gh)?)/g,
    onset: /([cpstw]h|[ts]i|thr|[bcfgp][lr]|[dt]r|qu|gu|[^x])?$/,
    groups:
      /tch|dge|[aeo]?[iu]gh|[cpstw]h|ck|ng(?!e)|qu|^kn|^wr|mb$|[aeiou]re$|(?!^)[^aeiouhw]e$|[aeo][aeiouwy]r?|[iu]e|ui|[aeiou]r(?!r)|(.)\1|[^]/g,
  },
  es: {
    vowels: /qu|g[uü](?=[eiéí])|([iu]?[aeoáéó](?:[iu](?![aeoáéó])|y$)?|iu|u[ií]|uy$|[iuíú])/g,
    onset: /(ch|ll|rr|qu|g[uü]|[bcfgp][lr]|[dt]r|.)?$/,
    groups: /ch|ll|rr|qu|gu(?=[eiéí])|[^]/g,
  },
  pt: {
    vowels:
      /[qg]u(?=[aeioáéíóãê])|(ã[eo]|õe|[aeouáéóâêô]i(?!nh|[lmnrz](?![aeiouáéíóúã]))|[aeioáé]u|[aeiouáéíóúâêôãõà])/g,
    onset: /([cln]h|[qg]u|[bcfgp][lr]|[dtv]r|.)?$/,
    groups: /[cln]h|[qg]u(?=[eiéíê])|ã[eo]|õe|[^]/g,
  },
  fr: {
    vowels: /qu|gu(?=[eiéèêy])|y(?=[aeiou])|(i?ée?|ou(?=er$)|[aeiouœàâèêëîôùû]+|[ïy])/g,
    onset: /([cpt]h|d'h|gn|[qg]u|[bcfgp][lr]|[dtv]r|.)?$/,
    groups: /[cpt]h|gn|qu|eau|œu|oin|(?:[ae]i|[aeiou])[nm](?![aeiounm])|[aeo][iu]|ée|(.)\1|[^]/g,
  },
  id: { vowels: /((?:a[iu]|oi)$|[aeiou])/g, onset: /(n[gy]|sy|kh|.)?$/, groups: /n[gy]|sy|kh|[^]/g },
  ru: { vowels: /([аеёиоуыэюя])/g, onset: /([бвгдкптф][лр]|[^ьъ])?$/, groups: /[^][ьъ]?/g },
};

/** In "cake" and "jumped" the last vowel letter makes no syllable. In "table", "horses" and "wanted" it does. */
const SILENT_ENDING =
  /[aeiouy][^aeiouy]*[^aeiouyl]e$|[aeiouy][lrw]?le$|[aeiouy][^aeiouy]*([^aeiouytdr]ed|[^aeiouycgsxzhl]es)$|[gq]ue$/;
/** In "família" and "relógio" the accent shows that the last two vowels are one syllable. */
const PORTUGUESE_GLIDE = /[áéíóúâêô].*[^aeiougq][iu][aeo]s?$/;

/** Where each syllable but the first begins. */
function syllableStarts(word: string, language: string, { vowels, onset }: Cutting): number[] {
  const starts: number[] = [];
  let lastEnd = -1;
  word.replace(vowels, (match, vowel: string | undefined, at: number) => {
    if (vowel === undefined) return match;
    const between = word.slice(lastEnd, at);
    const isBeforeLe = language === "en" && /[^l]l$/.test(between) && word.slice(at) === "e";
    if (lastEnd >= 0) starts.push(at - (isBeforeLe ? 2 : onset.exec(between)![0].length));
    lastEnd = at + match.length;
    return match;
  });
  if ((language === "en" && SILENT_ENDING.test(word)) || (language === "pt" && PORTUGUESE_GLIDE.test(word)))
    starts.pop();
  return starts;
}

function cutAt(word: string, starts: readonly number[]): string[] {
  return [0, ...starts].map((start, index) => word.slice(start, starts[index]));
}

function startsOf(parts: readonly string[]): number[] {
  let start = 0;
  return parts.slice(0, -1).map((part) => (start += part.length));
}

function partsOfOne(word: string, language: string, cutting: Cutting, isAlone: boolean): string[] {
  const lower = word.toLowerCase();
  const listed = language === "en" ? ENGLISH_SPLITS.find((split) => split.replace(/-/g, "") === lower) : undefined;
  const starts = listed ? startsOf(listed.split("-")) : syllableStarts(lower, language, cutting);
  return cutAt(word, starts.length > 0 || !isAlone ? starts : startsOf(lower.match(cutting.groups) ?? []));
}

/**
 * What a word is built from: its written syllables ("ma-ri-po-sa"), or its letter groups if it has only one ("sh-ee-p").
 * They join to the word exactly. A word in a script that has no rules here is one part.
 */
export function partsOf(word: string, language: string): string[] {
  const cutting = CUTTINGS[language];
  if (!cutting || word.toLowerCase().length !== word.length) return [word];
  // A space or a hyphen goes with the part before it.
  const pieces = word.match(/[\s-]*[^\s-]+[\s-]*/g) ?? [word];
  return ([] as string[]).concat(
    ...pieces.map((piece) => {
      const letters = piece.replace(/[\s-]+$/, "");
      const parts = partsOfOne(letters, language, cutting, pieces.length === 1);
      parts[parts.length - 1] += piece.slice(letters.length);
      return parts;
    }),
  );
}
