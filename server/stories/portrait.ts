import { z } from "zod";
import type { Story } from "../../src/core/ward/story.ts";
import type { Settings } from "../settings.ts";

const TIMEOUT_MS = 90_000;
const MAX_BYTES = 5_000_000;
const reply = z.object({ data: z.array(z.object({ b64_json: z.string() })).min(1) });

/** Raster formats only: an SVG could carry script. */
function imageType(bytes: Buffer): string | null {
  const start = bytes.toString("latin1", 0, 12);
  return start.startsWith("\x89PNG")
    ? "image/png"
    : start.startsWith("\xff\xd8")
      ? "image/jpeg"
      : start.endsWith("WEBP")
        ? "image/webp"
        : null;
}

/** Asks Recraft for the picture itself, since its links expire. */
export async function paintPortrait(
  settings: Settings,
  { patientName, introduction }: Story,
  signal: AbortSignal,
): Promise<{ bytes: Buffer; type: string }> {
  const response = await fetch(`${settings.RECRAFT_BASE_URL}/images/generations`, {
    method: "POST",
    headers: { Authorization: `Bearer ${settings.RECRAFT_API_KEY}`, "Content-Type": "application/json" },
    body: JSON.stringify({
      model: "recraftv3",
      prompt: `A worn sepia admission photograph from 1920, head and shoulders, unsettling, no text. The fictional patient ${patientName}. ${introduction}`,
      size: "1024x1024",
      response_format: "b64_json",
    }),
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
  });
  if (!response.ok) throw new Error(`Recraft answered ${response.status}.`);
  const bytes = Buffer.from(reply.parse(await response.json()).data[0]!.b64_json, "base64");
  const type = imageType(bytes);
  if (!type || bytes.length > MAX_BYTES) throw new Error("Recraft's answer is not a picture that we can store.");
  return { bytes, type };
}
