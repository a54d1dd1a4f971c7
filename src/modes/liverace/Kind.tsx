import type { JSX } from "preact";
import { gameOf } from "../../core/liverace/games.ts";
import type { RaceKind } from "../../core/liverace/points.ts";
import { t } from "../../platform/messages.ts";
import type { Room } from "../../protocol/races.ts";
import { Button } from "../../ui/Button.tsx";
import type { Visit } from "./visit.ts";

export function ruleOf(room: Room, kind: RaceKind): string {
  return kind === "even" ? t("Each score is measured against that player's usual pace.") : t(gameOf(room).openRule);
}

/** Whether the next round is open or even. The host can change it. */
export function KindChoice({ visit, room, isHost }: { visit: Visit; room: Room; isHost: boolean }): JSX.Element {
  const isOpen = room.nextKind === "open";
  const name = isOpen ? t("Open race") : t("Even race");
  const rule = ruleOf(room, room.nextKind);
  return isHost ? (
    <Button detail={rule} onClick={() => visit.ask({ type: "kind", kind: isOpen ? "even" : "open" })}>
      {name} ⇄
    </Button>
  ) : (
    <p>
      {name}
      <small>{rule}</small>
    </p>
  );
}
