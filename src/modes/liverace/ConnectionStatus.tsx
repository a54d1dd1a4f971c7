import type { JSX } from "preact";
import type { Visit } from "./visit.ts";
import { errorText, t } from "../../platform/messages.ts";

export function ConnectionStatus({ visit: { connection, refusal, room } }: { visit: Visit }): JSX.Element {
  const lost = room.value
    ? t("The connection is lost. Trying again…")
    : t("A live race needs a connection. Trying again…");
  return (
    <p class="status refused" role="status">
      {connection.value === "lost" && (refusal.value ? errorText(refusal.value) : lost)}
    </p>
  );
}
