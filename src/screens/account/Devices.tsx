import type { JSX } from "preact";
import type { AccountDevice } from "../../protocol/accounts.ts";
import { localDay } from "../../storage/calendar.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp, useRemembered } from "../../ui/context.ts";
import { Screen } from "../../ui/Screen.tsx";
import { t } from "../../platform/messages.ts";
import { dayText } from "../../ui/format.ts";

export function Devices({ first }: { first: AccountDevice[] }): JSX.Element {
  const { router, api, player } = useApp();
  // A device that is signed out keeps its row, so that a double tap finds nothing else under it.
  const [signedOut, setSignedOut] = useRemembered<string[]>("signedOut", []);
  const signOutDevice = (id: string): void =>
    router.run(
      () => api.call("DELETE /devices/:id", { id }, player),
      () => setSignedOut([...signedOut, id]),
    );
  return (
    <Screen title={t("Devices")}>
      <ul class="rows">
        {first.map(({ id, name, signedInAt, lastSeenDay, isThis }) => (
          <li key={id} class="row">
            <span class="grow">
              <bdi>{name ?? t("A device")}</bdi> {isThis && t("(this one)")}
              {signedInAt && <small> {t("Signed in {day}", { day: dayText(localDay(Date.parse(signedInAt))) })}</small>}
              {lastSeenDay && !isThis && <small> {t("Last used {day}", { day: dayText(lastSeenDay) })}</small>}
            </span>
            {!isThis && (
              <Button kind="chip" onClick={() => signedOut.includes(id) || signOutDevice(id)}>
                {signedOut.includes(id) ? t("Signed out") : t("Sign out")}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Screen>
  );
}
