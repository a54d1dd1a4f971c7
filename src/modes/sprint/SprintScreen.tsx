import type { JSX } from "preact";
import type { Route } from "../../app/route.ts";
import { sprint } from "../../core/sprint/mode.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { runTitle } from "../run-title.ts";
import type { LiveText } from "../text/live-text.ts";
import { TextPlayScreen, Waiting } from "../text/TextPlayScreen.tsx";

/** The other ways to sprint. They stand under the text until the first key. */
function Ways({ text }: { text: LiveText }): JSX.Element {
  const { router, showsKeypad, mayOpen } = useApp();
  const controls = text.way.value === "keyboard" ? "letters" : showsKeypad.value ? "touch" : "keypad";
  const ways: [label: string, route: Route][] = [
    [t("Daily"), { to: "today", mode: "dailysprint" }],
    [t("Leaderboard"), { to: "leaderboard", mode: sprint.id, controls }],
    [t("Live race"), { to: "liverace", game: sprint.id }],
    [t("Progress"), { to: "progress" }],
  ];
  return (
    <div class="chips">
      {ways
        .filter(([, route]) => mayOpen(route))
        .map(([label, route]) => (
          // In this screen's place, since a run left open under another would hold the slot that the other may need.
          <Button key={label} kind="chip" onClick={() => router.replace(route)}>
            {label}
          </Button>
        ))}
    </div>
  );
}

export function SprintScreen({ text, onRestart }: { text: LiveText; onRestart?(): void }): JSX.Element {
  const { record, head } = text.controller.run;
  const isRace = head.ghost !== undefined;
  return (
    <TextPlayScreen
      text={text}
      title={runTitle({ mode: record.mode, isRace })}
      guide={<Waiting text={text}>{record.mode === sprint.id && !isRace && <Ways text={text} />}</Waiting>}
      onRestart={onRestart}
    />
  );
}
