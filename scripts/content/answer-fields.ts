import { z } from "zod";
import { CONTRACT } from "../../src/protocol/contract/index.ts";
import { writeGenerated } from "./generated.ts";

/** Fields that anybody's JSON may have. */
const COMMON_FIELDS = ["id", "name", "code", "status", "mode", "title"];

/** A field that every answer of this shape has: the first that is not a common one, if there is such a one. */
function tellingField(route: string, answer: z.ZodType): string {
  if (answer instanceof z.ZodDiscriminatedUnion) return answer.def.discriminator;
  const fields = answer instanceof z.ZodObject ? Object.entries<z.ZodType>(answer.shape) : [];
  const required = fields.filter(([, field]) => !field.safeParse(undefined).success).map(([name]) => name);
  const field = required.find((name) => !COMMON_FIELDS.includes(name)) ?? required[0];
  if (!field) throw new Error(`The answer of ${route} needs a field that is always there.`);
  return field;
}

/** A captive portal answers 200 too, so the app looks in each answer for a field of ours. */
export function resolveAnswerFields(): void {
  const fields = Object.entries(CONTRACT).flatMap(([route, { answer }]) =>
    answer instanceof z.ZodType ? [[route, tellingField(route, answer)]] : [],
  );
  writeGenerated(
    "src/protocol/answer-fields.generated.ts",
    `export const ANSWER_FIELDS = ${JSON.stringify(Object.fromEntries(fields))};\n`,
  );
}
