import { z } from "zod";
import { LIMITS } from "../../src/protocol/limits.ts";
import { route, type Route } from "../http/route.ts";

const VOICES = ["af_nicole", "af_heart", "af_bella", "af_sarah", "am_michael", "bf_emma", "bm_george"] as const;

export const speechRoute: Route = route({
  method: "get",
  path: "/tts",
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
    speed: z.coerce.number().min(0.5).max(2).default(0.94),
  }),
  answer: { media: ["audio/wav"], about: "The text, spoken." },
  errors: ["voice_off"],
  async handle({ input, narrator, response }) {
    const { wav, wasCached } = await narrator.speak(input);
    response
      .set({ "Cache-Control": "public, max-age=31536000", "X-Cache": wasCached ? "hit" : "miss" })
      .type("audio/wav")
      .send(wav);
  },
});
