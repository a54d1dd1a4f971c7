import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { HUNT_LANGUAGES, isHuntLanguage, type HuntLanguage } from "../../src/core/hunt/languages.ts";
import { loadLexicon } from "../../src/core/hunt/lexicon.ts";
import { carrierClip, CARRIERS, phraseClip } from "../../src/core/hunt/prompts.ts";
import { ACTIVITIES } from "../../src/core/hunt/round.ts";
import { vocabulary } from "../../src/core/hunt/vocabulary.ts";
import { WORD_FILES } from "../../src/core/hunt/words/index.ts";
import { runCommand } from "../command.ts";
import { readPack, writePack, type Clips } from "./pack-files.ts";
import { isHeard, SPEAKERS } from "./speakers.ts";
import { Studio, type Recording, type Take } from "./studio.ts";

const SENTENCE_SPEEDS = [1, 0.9, 0.8, 1.1];

/** The first take that the recogniser understands, and its place among them. */
async function firstClear(studio: Studio, takes: Take[]): Promise<[Recording, number] | undefined> {
  for (const [index, take] of takes.entries()) {
    const recording = await studio.record(take);
    if (isHeard(take.text, recording.transcript, take.language)) return [recording, index];
    console.error(`${take.language} "${take.text}" was heard as "${recording.transcript}"`);
  }
  return undefined;
}

async function recordSentence(studio: Studio, language: HuntLanguage, text: string): Promise<Recording | undefined> {
  const takes = SENTENCE_SPEEDS.map((speed) => ({ language, text, speed }));
  return (await firstClear(studio, takes))?.[0];
}

async function recordCarrier(studio: Studio, language: HuntLanguage, text: string): Promise<Recording> {
  const recording = await recordSentence(studio, language, text);
  if (!recording) throw new Error(`"${text}" is not understood. Choose another carrier in prompts.ts.`);
  return recording;
}

async function renderCarriers(studio: Studio): Promise<void> {
  const clips: Clips = new Map();
  for (const language of HUNT_LANGUAGES)
    for (const activity of ACTIVITIES) {
      const { path } = await recordCarrier(studio, language, CARRIERS[language][activity]);
      clips.set(carrierClip(language, activity), { mp3: readFileSync(path) });
    }
  writePack("carriers", clips);
}

/** A word that the pack has keeps its clip, so that devices need not fetch an unchanged pack again. */
async function renderWords(studio: Studio, language: HuntLanguage, isAnew: boolean): Promise<void> {
  const kept = isAnew ? undefined : readPack(language);
  const carrier = await recordCarrier(studio, language, CARRIERS[language].find);
  const { manners } = SPEAKERS[language];
  const phrases = new Map(language === "en" ? [] : Object.entries(WORD_FILES[language].phrases));
  const words = language === "en" ? [...vocabulary().keys()] : (await loadLexicon(language)).levels.flat();
  const clips: Clips = new Map();
  const understoodAtTake = manners.map(() => 0);
  const unclear: string[] = [];

  const add = async (name: string, record: () => Promise<Recording | undefined>): Promise<boolean> => {
    const path = kept?.has(name) ? undefined : (await record())?.path;
    const clip = path === undefined ? kept?.get(name) : { mp3: readFileSync(path) };
    if (clip) clips.set(name, clip);
    else unclear.push(name);
    return clip !== undefined;
  };
  const recordWord = async (text: string): Promise<Recording | undefined> => {
    const takes = manners.map(({ isFramed, speed }) => ({
      language,
      text,
      speed,
      carrier,
      frame: isFramed ? carrier.text : undefined,
    }));
    const [recording, take] = (await firstClear(studio, takes)) ?? [];
    if (take !== undefined) understoodAtTake[take]!++;
    return recording;
  };
  for (const word of words) {
    const phrase = phrases.get(word);
    if ((await add(word, () => recordWord(word))) && phrase)
      await add(phraseClip(word), () => recordSentence(studio, language, phrase));
  }
  const bytes = writePack(language, clips);
  console.log(
    `${language}: ${clips.size} clips, ${bytes} bytes. New words understood at each take: ${understoodAtTake.join(", ")}.`,
  );
  if (unclear.length > 0) console.log(`Not understood, so take them out of the word file: ${unclear.join(" ")}`);
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { anew: { type: "boolean", default: false } },
  });
  const unknown = positionals.find((code) => !isHuntLanguage(code));
  if (unknown !== undefined)
    throw new Error(`A language must be one of ${HUNT_LANGUAGES.join(", ")}, not "${unknown}".`);
  const studio = new Studio(process.env.VOICE_DIR ?? `${process.cwd()}/.cache/voice`);
  try {
    for (const language of positionals.length > 0 ? positionals.filter(isHuntLanguage) : HUNT_LANGUAGES)
      await renderWords(studio, language, values.anew);
    await renderCarriers(studio);
  } finally {
    studio.close();
  }
});
