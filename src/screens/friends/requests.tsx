import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../../app/app.ts";
import { messageOf } from "../../platform/failures.ts";
import { Refusal } from "../../protocol/errors.ts";
import { TryLater } from "../../sync/api.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp, useRemembered } from "../../ui/context.ts";
import { useReconnect } from "../../ui/use-reconnect.ts";
import { t } from "../../platform/messages.ts";

const UNREACHED = new TryLater().message;

/** Words a server that gives no answer in terms of what the player asked for. */
export async function needing<Answer>(sentence: string, request: Promise<Answer>): Promise<Answer> {
  try {
    return await request;
  } catch (error) {
    throw error instanceof TryLater && error.message === UNREACHED ? new TryLater(false, 0, sentence) : error;
  }
}

/** `expect` is a field that the answer must have. */
export function askClubs<Answer>(
  app: App,
  method: string,
  path: string,
  expect: string,
  body?: object,
): Promise<Answer> {
  const offline = t("Clubs need a connection. The server cannot be reached.");
  const withdraw = (): void => void (app.notice.peek() === offline && (app.notice.value = null));
  return needing(offline, app.api.as<Answer>(app.player, method, path, expect, body)).catch((error: unknown) => {
    // A press that failed has put the sentence up as a notice.
    if (error instanceof TryLater) addEventListener("online", withdraw, { once: true });
    throw error;
  });
}

export interface Fetched<Value> {
  value?: Value;
  failure?: unknown;
  retry(): void;
}

/** Asks again when `name` changes and after each sync. The last answer outlasts a lost connection, but not a refusal. */
export function useFetched<Value>(name: string, fetch: () => Promise<Value>): Fetched<Value> {
  const { sync } = useApp();
  const [kept, keep] = useRemembered<{ name: string; value?: Value; failure?: unknown }>(name.split("?")[0]!, { name });
  const [attempt, setAttempt] = useState(0);
  const shown = kept.name === name ? kept : { name };
  useLayoutEffect(() => {
    let isWanted = true;
    fetch().then(
      (value) => isWanted && keep({ name, value }),
      (failure: unknown) =>
        isWanted && keep({ name, failure, value: failure instanceof Refusal ? undefined : shown.value }),
    );
    return () => void (isWanted = false);
  }, [name, attempt, sync.revision.value]);
  const retry = (): void => {
    keep({ name, value: shown.value });
    setAttempt(attempt + 1);
  };
  useReconnect(shown.failure instanceof TryLater && retry);
  return { ...shown, retry };
}

export function useClubs<Value>(path: string, expect: string): Fetched<Value> {
  const app = useApp();
  return useFetched(path, () => askClubs<Value>(app, "GET", path, expect));
}

/** Says that it is loading, why it failed, or else `empty`. */
export function Progress({ of, empty }: { of: Fetched<unknown>; empty?: string | false }): JSX.Element {
  const { value, failure, retry } = of;
  return (
    <>
      <p role="status" class="status">
        {failure ? messageOf(failure) : value === undefined ? t("Loading…") : empty || null}
      </p>
      {failure !== undefined && !(failure instanceof Refusal) && <Button onClick={retry}>{t("Try again")}</Button>}
    </>
  );
}
