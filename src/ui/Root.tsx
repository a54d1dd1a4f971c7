import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { readKey } from "../platform/keys.ts";
import { Button } from "./Button.tsx";
import { Screen } from "./Screen.tsx";
import { ScreenContext, usePlace, useShell } from "./context.ts";
import { notePress, onEachPress } from "./use-question-guard.ts";
import { useReconnect } from "./use-reconnect.ts";
import type { Shell } from "../app/shell.ts";
import { t } from "../platform/messages.ts";

/** A wait shorter than this gets no sign, which would only flicker. */
const PATIENCE_MS = 250;

function useIsSlow(waitingFor: unknown): boolean {
  const [slow, setSlow] = useState<unknown>(null);
  useLayoutEffect(() => {
    setSlow(null);
    const timer = waitingFor ? setTimeout(() => setSlow(waitingFor), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [waitingFor]);
  return Boolean(waitingFor) && slow === waitingFor;
}

function Waiting(): JSX.Element {
  const { router } = useShell();
  const failure = usePlace().failure.value;
  useReconnect(failure !== null && router.open);
  return (
    <Screen title={failure ? t("Could not open") : t("Loading…")} kind="dialog" isQuestion={false}>
      <p role="status">{failure}</p>
      {failure && <Button onClick={router.open}>{t("Try again")}</Button>}
    </Screen>
  );
}

/** Shows the router's top screen. The one before stays for a moment while that loads, and takes only Back. */
export function Root({ shell }: { shell: Shell }): JSX.Element {
  const { router } = shell;
  const [failure, reset] = useErrorBoundary((error) => {
    const wasAtMenu = router.stack.peek().length === 1;
    router.home();
    router.showFailure(error);
    if (!wasAtMenu) setTimeout(() => reset());
  }) as [unknown, () => void];
  const place = router.top;
  const isSlow = useIsSlow((!place.view.value || place.isBusy.value) && place);
  const waiting = useMemo(() => <Waiting />, [place]);
  const shown = useRef({ view: waiting, context: { shell, place }, key: 0 });
  const view = place.view.value ?? (isSlow || place.failure.value ? waiting : shown.current.view);
  if (view !== shown.current.view) shown.current = { view, context: { shell, place }, key: shown.current.key + 1 };

  useLayoutEffect(() => {
    const holdBack = (event: Event): void => {
      notePress(event);
      const { top } = router;
      const current = shown.current;
      if (current.context.place === top && (current.view === top.view.peek() || current.view.type === Waiting)) return;
      const press = event instanceof KeyboardEvent ? readKey(event, false) : undefined;
      if (press === null) return;
      event.stopImmediatePropagation();
      event.preventDefault();
      if (press && /^(0|back|escape)$/.test(press.name) && !(event as KeyboardEvent).repeat) router.back();
    };
    return onEachPress(holdBack);
  }, []);

  if (failure) return <p role="alert">{t("T9 Wizard failed: {notice}", { notice: shell.notice.value })}</p>;
  return (
    <ScreenContext.Provider key={shown.current.key} value={shown.current.context}>
      {view}
      {isSlow && view !== waiting && (
        <p class="busy" role="status">
          {t("One moment…")}
        </p>
      )}
    </ScreenContext.Provider>
  );
}
