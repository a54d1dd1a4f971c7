import { z } from "zod";
import type { Story } from "../../src/core/ward/story.ts";
import type { Settings } from "../settings.ts";
import { withDeadline } from "./deadline.ts";
import { shrink, type Picture } from "./picture.ts";

const TIMEOUT_MS = 90_000;
const reply = z.object({ data: z.array(z.object({ b64_json: z.string() })).min(1) });

export function paintPortrait(settings: Settings, story: Story, stopping: AbortSignal): Promise<Picture> {
  return withDeadline(TIMEOUT_MS, stopping, (signal) => askForPortrait(settings, story, signal));
}

/** Asks Recraft for the picture itself, since its links expire. It paints none smaller than this, and no JPEG. */
async function askForPortrait(
  settings: Settings,
  { patientName, introduction }: Story,
  signal: AbortSignal,
): Promise<Picture> {
  const response = await fetch(`${settings.RECRAFT_BASE_URL}/images/generations`, {
    method: "POST",
    headers: { Authorization: `Bearer ${settings.RECRAFT_API_KEY}`, "Content-Type": "application/json" },
    body: JSON.stringify({
      model: "recraftv3",
      prompt: `A worn sepia admission photograph from 1920, head and shoulders, unsettling, no text. The fictional patient ${patientName}. ${introduction}`,
      size: "1024x1024",
      response_format: "b64_json",
    }),
    signal,
  });
  if (!response.ok) throw new Error(`Recraft answered ${response.status}.`);
  return shrink(Buffer.from(reply.parse(await response.json()).data[0]!.b64_json, "base64"));
}
