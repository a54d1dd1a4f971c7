import type { ComponentChildren } from "preact";
import { partsOf, valueText } from "../platform/messages.ts";

/** As `t`, for a message that has elements among its values. */
export function rich(english: string, values: Record<string, ComponentChildren>): ComponentChildren {
  return partsOf(english, values.count).map((part, index) => (index % 2 ? valueText(part, values[part]) : part));
}
