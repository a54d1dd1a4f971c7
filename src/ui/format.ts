import { catalogue, t } from "../platform/messages.ts";

// The menu needs only this one, so it has a file of its own.
export { dayText } from "./day-text.ts";

export const DASH = "–";

const marked = (number: string | number): string => String(number).replace(".", catalogue?.decimalMark ?? ".");

export function percent(rate: number | null): string {
  return rate === null ? DASH : `${marked(Math.round(rate * 1000) / 10)}%`;
}

export function decimal(value: number | null, digits = 1): string {
  return value === null ? DASH : marked(value.toFixed(digits));
}

export function seconds(ms: number | null): string {
  return ms === null ? DASH : t("{seconds} s", { seconds: decimal(ms / 1000, 2) });
}

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** 4:05, or 1:04:05. */
export function duration(ms: number): string {
  const whole = Math.floor(ms / 1000);
  const minutes = Math.floor(whole / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`}:${twoDigits(whole % 60)}`;
}

export function age(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return t("just now");
  if (minutes < 60) return t("{count} min ago", { count: minutes });
  if (minutes < 48 * 60) return t("{count} h ago", { count: Math.floor(minutes / 60) });
  return t("{count} days ago", { count: Math.floor(minutes / 1440) });
}

export function clockTime(timeMs: number): string {
  const time = new Date(timeMs);
  return `${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;
}
