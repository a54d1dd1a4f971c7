import { z } from "zod";
import { findCode } from "../codes.ts";
import { LIMITS } from "../limits.ts";

// What a player types into a form. Every way to fail has a sentence, which `parse` passes on as it is.

const { min, max } = LIMITS.passwordCharacters;
const USERNAME_RULE = "A username has 3 to 20 characters: the letters a to z, digits, dots, dashes or underscores.";
const CODE_RULE = `A recovery code has ${LIMITS.recoveryCodeDigits} digits.`;
const TOO_LONG_PASSWORD = `A password can have at most ${max} characters.`;

function typed(prompt: string): z.ZodString {
  return z.string(prompt).min(1, prompt);
}

export const nameField = z
  .string("Type a name.")
  .describe(
    `1 to ${LIMITS.nameCharacters} characters in any script (a letter with its signs is one), without control or direction characters.`,
  );

const usernameField = typed("Type a username.")
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9_.-]{3,20}$/, USERNAME_RULE)
  .meta({ pattern: "^\\s*[A-Za-z0-9_.-]{3,20}\\s*$", description: "It is trimmed, and capitals are lowered." });

export const passwordField = typed("Type a password.")
  .min(min, `A password needs at least ${min} characters.`)
  .max(max, TOO_LONG_PASSWORD);

export const presentPasswordField = typed("Type your present password.").max(max, TOO_LONG_PASSWORD);

export const recoveryCodeField = typed("Type your recovery code.")
  .overwrite((pasted) => findCode(pasted, LIMITS.recoveryCodeDigits) ?? pasted)
  .regex(new RegExp(`^\\d{${LIMITS.recoveryCodeDigits}}$`), CODE_RULE)
  .meta({ pattern: undefined, description: `${LIMITS.recoveryCodeDigits} digits, as they were typed or pasted.` });

const deviceNameField = z
  .string("Type a name for this device.")
  .trim()
  .max(LIMITS.deviceNameCharacters, `A device's name can have at most ${LIMITS.deviceNameCharacters} characters.`)
  .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, "A device's name cannot hold control or text-direction characters.")
  .meta({ pattern: undefined, description: "Its name in the account's list, without control or direction characters." })
  .optional();

export const loginFields = z.object({ username: usernameField, password: passwordField, deviceName: deviceNameField });
