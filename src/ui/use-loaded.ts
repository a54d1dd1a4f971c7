import { useLayoutEffect, useState, type Inputs } from "preact/hooks";
import { Refusal } from "../protocol/errors.ts";
import { useApp, useRemembered } from "./context.ts";
import { useReconnect } from "./use-reconnect.ts";

export interface Loaded<Value> {
  /** Undefined until it has loaded. It outlasts a lost connection, but not a refusal. */
  value?: Value;
  /** Why the last attempt failed. */
  failure?: unknown;
  retry(): void;
}

interface Options {
  /** What is being loaded, such as a club's id. A value that was loaded for another key is never shown. */
  key?: string | null;
  /** It loads again when one of these changes, and the last value shows meanwhile. */
  inputs?: Inputs;
  /** The same, for when anything under one of these prefixes changes in the person's store. */
  watch?: string[];
  /** Set if the screen shows the failure itself. Otherwise it is shown as a notice. */
  isQuiet?: boolean;
}

/** Loads a value for a screen, drops an answer that comes too late, and tries again on reconnecting. */
export function useLoaded<Value>(
  name: string,
  load: () => Promise<Value>,
  { key, inputs = [], watch = [], isQuiet }: Options = {},
): Loaded<Value> {
  const { store, router } = useApp();
  const [kept, keep] = useRemembered<Omit<Loaded<Value>, "retry"> & Pick<Options, "key">>(name, { key });
  const [attempt, setAttempt] = useState(0);
  const { value, failure } = kept.key === key ? kept : ({} as typeof kept);
  const reload = (): void => setAttempt((count) => count + 1);
  const retry = (): void => {
    keep({ key, value });
    reload();
  };

  useLayoutEffect(() => store.watch(watch, reload), [watch.join()]);
  useLayoutEffect(() => {
    let isWanted = true;
    load().then(
      (loaded) => {
        if (!isWanted) return;
        if (!isQuiet) router.withdrawFailure(kept.failure);
        keep({ key, value: loaded });
      },
      (error: unknown) => {
        if (!isWanted) return;
        if (!isQuiet) router.showFailure(error);
        keep({ key, failure: error, value: error instanceof Refusal ? undefined : value });
      },
    );
    return () => void (isWanted = false);
  }, [key, attempt, ...inputs]);
  useReconnect(failure !== undefined && !(failure instanceof Refusal) && reload);
  return { value, failure, retry };
}
