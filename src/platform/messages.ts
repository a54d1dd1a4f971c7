/** One language's messages, compiled by scripts/messages/compile.ts. */
export interface Catalogue {
  code: string;
  find(english: string): string | undefined;
  /** The plural form of each count from 0 to 199, as a digit. Gecko 48 has no `Intl.PluralRules`. */
  forms: string;
  decimalMark: string;
  /** By the code of a refusal or of a bad record. */
  errors: Record<string, string | undefined>;
}

/** Unset for English. It is set before the first screen is drawn, and a change of language loads the page again. */
export let catalogue: Catalogue | undefined;

let numbers: Intl.NumberFormat | undefined;

export function setCatalogue(chosen: Catalogue | undefined): void {
  catalogue = chosen;
  numbers = undefined;
}

/** 1234567 as the player's language writes it: 1,234,567 or 1.234.567, or 12,34,567 in Hindi. */
export function numberText(value: number): string {
  // The typeface has no narrow space, which French asks for.
  return (numbers ??= new Intl.NumberFormat(catalogue?.code ?? "en")).format(value).replace(/\u202f/g, "\u00a0");
}

/** A number that a message names as a score or a count gets its separators. */
export function valueText<Value>(name: string, value: Value): Value | string {
  return typeof value === "number" && /^(score|best|points|lead|count)$/.test(name) ? numberText(value) : value;
}

/** The text, with names at its odd places. A message with forms, as in "{count} run|{count} runs", takes the one for `count`. */
export function partsOf(english: string, count?: unknown): string[] {
  const found = catalogue?.find(english);
  const text = found ?? english;
  const whole = Math.abs(Number(count));
  const form = found ? Number(catalogue!.forms[whole < 100 ? whole : 100 + (whole % 100)]) : Number(whole !== 1);
  return (count === undefined ? text : (text.split("|")[form] ?? text.split("|").pop()!)).split(/\{(\w+)\}/);
}

/** The words of the server or the core, in the player's language. */
export function errorText({ code = "", message }: { code?: string; message: string }): string {
  return catalogue?.find(message) ?? catalogue?.errors[code] ?? message;
}

/** A message in the player's language. Values are never read as messages. */
export function t(english: string, values?: Record<string, string | number | null | undefined>): string {
  if (!values) return catalogue?.find(english) ?? english;
  return partsOf(english, values.count)
    .map((part, index) => (index % 2 ? valueText(part, values[part]) : part))
    .join("");
}
