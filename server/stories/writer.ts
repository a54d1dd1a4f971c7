import Anthropic from "@anthropic-ai/sdk";
import { z } from "zod";
import type { Story } from "../../src/core/ward/story.ts";
import type { Settings } from "../settings.ts";
import { withDeadline } from "./deadline.ts";
import { CHAPTER_RULES, storyDraft, validateStory } from "./validate.ts";

const TOOL = "file_case";
/** It must fit in the five minutes after which another process may try. */
const TIMEOUT_MS = 280_000;
/** A story takes under 1,000, but thinking counts against the limit too. Past 21,333 the SDK wants a stream. */
const MAX_TOKENS = 21_000;
const TITLES_IN_PROMPT = 60;

/** The key is wrong, so trying again cannot help. */
export class KeyRefused extends Error {}

function promptFor(takenTitles: readonly string[]): string {
  const chapters = CHAPTER_RULES.map(
    ({ name, words: [min, max], rule }, index) => `${index + 1}. ${name}, ${min}-${max} words (aim for 28): ${rule}`,
  );
  return `Write an original short horror story for a typing game: the case file of a patient in an old asylum.
Build quiet dread from one uncanny idea, and end on a turn. No gore, profanity, self-harm, real people or mockery of illness.
Give a title, the patient's name and number, an introduction of one or two sentences, and exactly eight chapters.
The patient tells chapters 1-6; 7 and 8 are the hospital's records. Players type every character, so count the words and keep to these rules:
${chapters.join("\n")}
These titles and their ideas are taken: ${takenTitles.slice(-TITLES_IN_PROMPT).join("; ")}.
Answer only by calling the ${TOOL} tool.`;
}

export function writeStory(
  settings: Settings,
  takenTitles: readonly string[],
  stopping: AbortSignal,
): Promise<Omit<Story, "id">> {
  return withDeadline(TIMEOUT_MS, stopping, (signal) => askForStory(settings, takenTitles, signal));
}

/** Asks Claude for one story. The schedule does the retrying, so the SDK does none. */
async function askForStory(
  settings: Settings,
  takenTitles: readonly string[],
  signal: AbortSignal,
): Promise<Omit<Story, "id">> {
  const client = new Anthropic({
    apiKey: settings.ANTHROPIC_API_KEY,
    authToken: null,
    baseURL: settings.ANTHROPIC_BASE_URL,
    maxRetries: 0,
    timeout: TIMEOUT_MS,
  });
  const ask = (tool_choice: Anthropic.ToolChoice): Promise<Anthropic.Message> =>
    client.messages.create(
      {
        model: settings.STORY_MODEL,
        max_tokens: MAX_TOKENS,
        tools: [
          {
            name: TOOL,
            description: "Files a finished case in the archive.",
            input_schema: z.toJSONSchema(storyDraft) as Anthropic.Tool.InputSchema,
          },
        ],
        tool_choice,
        messages: [{ role: "user", content: promptFor(takenTitles) }],
      },
      { signal },
    );

  const reply = await ask({ type: "tool", name: TOOL }).catch((error: unknown) => {
    if (error instanceof Anthropic.AuthenticationError || error instanceof Anthropic.PermissionDeniedError)
      throw new KeyRefused("ANTHROPIC_API_KEY was refused.");
    // Claude Sonnet 5.5 refuses forced tool use. The prompt asks for the tool too.
    if (error instanceof Anthropic.BadRequestError && /tool_choice|forced tool/i.test(error.message))
      return ask({ type: "auto" });
    throw error;
  });
  const call = reply.content.find((block) => block.type === "tool_use");
  if (reply.stop_reason !== "tool_use" || !call)
    throw new Error(`The reply stopped at "${reply.stop_reason}", without a whole story.`);
  return validateStory(call.input, takenTitles);
}
