import type { JSX } from "preact";
import type { App } from "../../app/app.ts";
import type { Choices } from "../../app/route.ts";
import type { Mode } from "../../core/engine/mode.ts";
import { findLanguage } from "../../core/languages/registry.ts";
import { MODES } from "../../core/modes.ts";
import { findEntry } from "../../modes/index.ts";
import { utcDay } from "../../protocol/days.ts";
import { addDays } from "../../storage/calendar.ts";
import { LanguageName } from "../../ui/LanguageName.tsx";

// What the public boards and a club's both let a player choose from.

const DAYS_BACK = 7;

export function fieldsOf({ boards }: Mode): [string, RegExp | readonly string[]][] {
  return Object.entries(boards?.contests?.fields ?? {});
}

/** Whether all its boards can be stepped through. The others' boards are reached from the mode's own screens. */
export function isListed(mode: Mode): boolean {
  return !!mode.boards && !!findEntry(mode.id) && fieldsOf(mode).every(([, values]) => Array.isArray(values));
}

export const LISTED_MODES = MODES.filter(isListed);

/** Today first. */
export function listedDays(): string[] {
  return Array.from({ length: DAYS_BACK }, (_, daysAgo) => addDays(utcDay(Date.now()), -daysAgo));
}

/** A mode whose boards have no such field ignores it. */
export function usualChoices({ settings }: App): Choices {
  return { language: settings.value.wordLanguage };
}

export function ChoiceName({ value }: { value: string }): JSX.Element {
  const code = findLanguage(value);
  return code ? <LanguageName code={code} /> : <>{value}</>;
}
