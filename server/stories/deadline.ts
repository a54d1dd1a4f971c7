/** Node 20 can collect an `AbortSignal.timeout` that only `AbortSignal.any` holds, and it then never fires. A timer is never collected. */
export async function withDeadline<T>(
  ms: number,
  stopping: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const deadline = new AbortController();
  const stop = (): void => deadline.abort(stopping.reason);
  const timer = setTimeout(() => deadline.abort(new Error(`No whole answer came in ${ms / 1000} s.`)), ms);
  stopping.addEventListener("abort", stop);
  try {
    stopping.throwIfAborted();
    return await work(deadline.signal);
  } catch (error) {
    throw deadline.signal.aborted ? deadline.signal.reason : error;
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener("abort", stop);
  }
}
