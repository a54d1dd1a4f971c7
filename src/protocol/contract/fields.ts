import { z } from "zod";

// A shape is the schema of an answer, or of a part of one. One with an `id` has that name in the API's description.

export const hexId = z.string().regex(/^[0-9a-f]{32}$/);
export const count = z.int().min(0);
export const rank = z.int().min(1);
export const day = z.string().meta({ format: "date" });
export const moment = z.string().meta({ format: "date-time" });
/** A row's number. It is text, since it may outgrow a double. */
export const serial = z.string().regex(/^\d{1,18}$/);

/** Any mode's, known here or not. */
export const modeName = z.string().regex(/^[a-z]{1,16}$/);
export const offsetField = z.coerce.number<number>().int().min(0).max(1e9).default(0);

/** An input that is described as a named shape, and passes unchecked: a reader of its own words its faults. */
export function checkedLater<Sent>(shape: z.ZodType<Sent>): z.ZodType<unknown, Sent> {
  return z.unknown().meta({ $ref: `#/$defs/${shape.meta()!.id}` }) as z.ZodType<unknown, Sent>;
}

/** In a query: the app gives a boolean, which travels as text. */
export const flagField = z.stringbool() as z.ZodType<boolean> as z.ZodType<boolean, boolean>;

export const credentials = z
  .object({ id: hexId, secret: hexId })
  .meta({ id: "Credentials", description: "The player, if there is no bearer token." });

export const cursorField = z
  .string()
  .regex(/^[0-9a-f]{32}\.\d{1,9}$/)
  .optional()
  .describe("The last page's `cursor`.");
