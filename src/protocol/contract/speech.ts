import { z } from "zod";
import { LIMITS } from "../limits.ts";
import type { Routes } from "./route.ts";

export const VOICES = ["af_nicole", "af_heart", "af_bella", "af_sarah", "am_michael", "bf_emma", "bm_george"] as const;

export const SPEECH_ROUTES = {
  "GET /tts": {
    root: "/api",
    summary: "Speak a text",
    description: "It is off unless the host has installed the voice.",
    auth: "none",
    limit: "addressSpeech",
    input: z.object({
      text: z
        .string()
        .trim()
        .max(LIMITS.speechCharacters, `A text to speak can have at most ${LIMITS.speechCharacters} characters.`)
        .regex(/\p{L}|\d/u, "There is nothing to say in this text.")
        .meta({ pattern: undefined, minLength: 1, description: "It needs a letter or a digit." }),
      voice: z.enum(VOICES).default("af_nicole"),
      speed: z.coerce.number<number>().min(0.5).max(2).default(0.94),
    }),
    answer: { media: ["audio/wav"], about: "The text, spoken." },
    errors: ["voice_off"],
  },
} satisfies Routes;
