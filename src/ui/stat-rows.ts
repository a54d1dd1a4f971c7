import { numberText } from "../platform/messages.ts";
import { DASH, decimal } from "./format.ts";

export interface StatRow {
  key: string;
  label: string;
  value: string;
}

type RowMaker<Stats> = <Key extends keyof Stats & string>(
  key: Key,
  label: string,
  format?: (value: Stats[Key]) => string,
) => StatRow;

export function statRowsOf<Stats>(stats: Stats): RowMaker<Stats> {
  return (key, label, format = (value) => (typeof value === "number" ? numberText(value) : String(value ?? DASH))) => ({
    key,
    label,
    value: format(stats[key]),
  });
}

export const times = (value: number | null): string => (value === null ? DASH : `×${decimal(value)}`);
