import { SPEECH_ROUTES } from "../../src/protocol/contract/speech.ts";
import { serve } from "../http/route.ts";

export const speechRoutes = serve(SPEECH_ROUTES, {
  async "GET /tts"({ input, narrator, response }) {
    const { wav, wasCached } = await narrator.speak(input);
    response
      .set({ "Cache-Control": "public, max-age=31536000", "X-Cache": wasCached ? "hit" : "miss" })
      .type("audio/wav")
      .send(wav);
  },
});
