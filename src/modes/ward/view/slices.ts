/** Short enough to leave most of a frame for a key and its drawing. */
const SLICE_MS = 6;

/** Calls `work` between frames until it returns false. Each call is to stop when `hasTime` does. */
export function inSlices(work: (hasTime: () => boolean) => boolean): void {
  setTimeout(() => {
    const endMs = performance.now() + SLICE_MS;
    if (work(() => performance.now() < endMs)) inSlices(work);
  });
}
