export const DAY_MS = 86_400_000;

export function utcDay(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}

export function dayStartMs(day: string): number {
  return Date.parse(`${day}T00:00:00Z`);
}

export function isRealDay(day: string): boolean {
  const startMs = dayStartMs(day);
  return !Number.isNaN(startMs) && utcDay(startMs) === day;
}
