import * as v from "valibot";
import { phrase } from "../../core/languages/phrase.ts";
import { MAX_TEXT_BYTES } from "../../core/learn/own-text.ts";
import { t } from "../../platform/messages.ts";
import type { OwnData } from "../../storage/own-data.ts";
import { checked } from "../../storage/schemas.ts";
import { ifReadable } from "../../storage/store.ts";
import { putSynced } from "../../storage/synced.ts";
import { CHOICES, type Choice } from "./choices.ts";
import { TEXT_KEY, type OwnText } from "./own-text.ts";
import { choiceSchema } from "./synced.ts";

const partSchema = v.message(
  v.object({
    choices: v.record(v.pipe(v.string(), v.regex(/^(goal|target|layout-[a-z]{2})$/)), choiceSchema),
    ownText: v.optional(
      v.object({
        // Tidying can make a text longer than the file that it came from.
        text: v.pipe(v.string(), v.nonEmpty(), v.maxLength(3 * MAX_TEXT_BYTES)),
        typedWords: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
        lastRunId: v.optional(v.string()),
      }),
    ),
  }),
  phrase("The file's course options are damaged, so nothing was imported."),
);

/** The course's options, and the text that the learner has brought. Its progress is in the runs. */
export const ownData: OwnData = {
  async export(store) {
    const choices: Record<string, unknown> = {};
    for (const [key, choice] of await store.entries(CHOICES.prefix)) choices[key.slice(CHOICES.prefix.length)] = choice;
    return { choices, ownText: await store.get<OwnText>(TEXT_KEY) };
  },

  check(part) {
    const { choices, ownText } = checked(partSchema, part);
    return Promise.resolve({
      keys: [TEXT_KEY, ...Object.keys(choices).map((name) => CHOICES.prefix + name)],
      merge(stored, write) {
        for (const [name, choice] of Object.entries(choices))
          if (choice.changedAtMs > (ifReadable<Choice>(stored.get(CHOICES.prefix + name))?.changedAtMs ?? -1))
            putSynced(write, CHOICES, name, choice);
        if (!ownText) return undefined;
        const ours = ifReadable<OwnText>(stored.get(TEXT_KEY));
        if (ours && ours.text !== ownText.text) return t("Learn keeps the text that you brought on this device.");
        if (!ours || ours.typedWords < ownText.typedWords) write.put(TEXT_KEY, ownText);
        return undefined;
      },
    });
  },
};
