export function report(what: string, value: number, unit: string, target = ""): void {
  const digits = value >= 100 || Number.isInteger(value) ? 0 : value >= 10 ? 1 : 2;
  console.log(
    `  ${what.padEnd(66)} ${`${value.toFixed(digits)} ${unit}`.padEnd(16)} ${target && `target ${target}`}`.trimEnd(),
  );
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);
export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const percentOf = <Item>(items: readonly Item[], holds: (item: Item) => boolean): number =>
  100 * mean(items.map((item) => Number(holds(item))));

export async function repeat<T>(times: number, work: (index: number) => T | Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let index = 0; index < times; index++) results.push(await work(index));
  return results;
}

/** Milliseconds for each call. */
export function timings(times: number, work: (index: number) => unknown): Promise<number[]> {
  return repeat(times, async (index) => {
    const start = performance.now();
    await work(index);
    return performance.now() - start;
  });
}
