import { execFileSync } from "node:child_process";
import type { HuntLanguage } from "../../src/core/hunt/languages.ts";
import { soundAlike } from "../content/pronunciations.ts";

/** How a take is spoken: alone or with the tune that ends the carrier, and how fast. */
export interface Manner {
  isFramed: boolean;
  speed: number;
}

interface Speaker {
  voice: string;
  espeak: string;
  /** A sentence with many of the language's sounds, on which the voice is measured. See kokoro.py. */
  sentence: string;
  /** Tried in order, until the recogniser understands one. */
  manners: Manner[];
}

const alone = (speed: number): Manner => ({ isFramed: false, speed });
const framed = (speed: number): Manner => ({ isFramed: true, speed });

export const SPEAKERS: Record<HuntLanguage, Speaker> = {
  en: {
    voice: "af_nicole",
    espeak: "en-us",
    sentence: "The little boy plays with his dog, and a girl reads her book in the garden.",
    manners: [framed(1), alone(1.1), framed(0.9)],
  },
  es: {
    voice: "ef_dora",
    espeak: "es-419",
    sentence: "El niño juega con su perro, y la abuela busca flores en el parque.",
    manners: [framed(0.85), alone(0.95), framed(1), alone(0.8), framed(0.75)],
  },
  pt: {
    voice: "pf_dora",
    espeak: "pt-br",
    sentence: "O menino joga bola com seu cachorro, e a vovó fica lendo no jardim.",
    manners: [framed(0.85), alone(1), framed(1), alone(0.85)],
  },
  fr: {
    voice: "ff_siwis",
    espeak: "fr",
    sentence: "Le petit garçon joue avec son chien, et une fille lit dans le jardin.",
    manners: [alone(1.05), framed(0.9), alone(0.9), framed(1.1), alone(1.2), framed(0.8), alone(0.8)],
  },
};

/** Kokoro has one token for each of these pairs of espeak-ng's. */
const TIED: Record<string, string> = {
  "a^ɪ": "I",
  "a^ʊ": "W",
  "e^ɪ": "A",
  "o^ʊ": "O",
  "ɔ^ɪ": "Y",
  "d^ʒ": "ʤ",
  "t^ʃ": "ʧ",
};

const phonemised = new Map<string, string>();

/** In the IPA that Kokoro was trained on. */
export function phonemesOf(text: string, language: HuntLanguage): string {
  const key = `${language} ${text}`;
  if (!phonemised.has(key)) phonemised.set(key, askEspeak(text, language));
  return phonemised.get(key)!;
}

function askEspeak(text: string, language: HuntLanguage): string {
  const options = ["-q", "--ipa", "--tie=^", "-v", SPEAKERS[language].espeak, "--stdin"];
  const ipa = execFileSync("espeak-ng", options, { input: text, encoding: "utf8" })
    .trim()
    .replace(/\n/g, ", ")
    .replace(/.\^./g, (pair) => TIED[pair] ?? pair)
    .replace(/\(.*?\)|[-^]/g, "");
  return language === "en"
    ? ipa
        .replace(/ɚ/g, "əɹ")
        .replace(/ɜːɹ?/g, "ɜɹ")
        .replace(/ː|\u0329/g, "")
    : ipa;
}

/** Without what tells no two words apart: length, second stresses, weak vowels in Portuguese, and in French any stress. */
export function soundOf(text: string, language: HuntLanguage): string {
  const sound = phonemesOf(text, language).replace(/[ˌː, ]/g, "");
  if (language === "pt") return sound.replace(/ʊ/g, "u").replace(/[ɪy]/g, "i");
  if (language === "es") return sound.replace(/(.)\1/g, "$1").replace(/ʝ/g, "j");
  // Many French speakers say "fée" and "fait" alike.
  const unstressed = sound.replace(/ˈ/g, "");
  return language === "en" ? unstressed : unstressed.replace(/ɛ$/, "e").replace(/ɔ(?!\u0303)/g, "o");
}

/** Whether the recogniser wrote the text or a homophone. In a short window it may go on to repeat itself. */
export function isHeard(text: string, transcript: string, language: HuntLanguage): boolean {
  const plain = (each: string): string =>
    each
      .toLowerCase()
      .replace(/[^\p{L}\d']+/gu, " ")
      .trim();
  const sentences = transcript.split(/[.!?]/).map(plain).filter(Boolean);
  const [said, heard = ""] = [plain(text), sentences[0]];
  if (sentences.slice(1).some((each) => !heard.startsWith(each))) return false;
  if (heard === said || (language === "en" && soundAlike(said, heard))) return true;
  return heard !== "" && soundOf(heard, language) === soundOf(said, language);
}
