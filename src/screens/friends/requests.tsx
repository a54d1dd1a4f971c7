import type { JSX } from "preact";
import type { App } from "../../app/app.ts";
import { messageOf } from "../../platform/failures.ts";
import { Refusal } from "../../protocol/errors.ts";
import type { AnswerOf, InputOf, RouteName } from "../../protocol/contract/index.ts";
import { BOARD_CHANGING_PREFIXES } from "../../storage/deliveries.ts";
import { needing } from "../../sync/try-later.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { useLoaded, type Loaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/messages.ts";

/** For what the server shows of this player's scores and name. The screen shows a failure itself, with `LoadStatus`. */
export const FROM_SERVER = { watch: BOARD_CHANGING_PREFIXES, isQuiet: true };

export function askClubs<Name extends RouteName>(app: App, name: Name, input: InputOf<Name>): Promise<AnswerOf<Name>> {
  return needing(t("Clubs need a connection. The server cannot be reached."), app.api.call(name, input, app.player));
}

export function useClubs<Name extends RouteName>(name: Name, input: InputOf<Name>): Loaded<AnswerOf<Name>> {
  const app = useApp();
  return useLoaded(name, () => askClubs(app, name, input), { ...FROM_SERVER, key: JSON.stringify(input) });
}

/** Says that it is loading, why it failed, or else `empty`. */
export function LoadStatus({ of, empty }: { of: Loaded<unknown>; empty?: string | false }): JSX.Element {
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
