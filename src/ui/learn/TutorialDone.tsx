import type { JSX } from "preact";
import { useApp } from "../app/app.ts";
import { Button } from "../components/Button.tsx";
import { Screen } from "../components/Screen.tsx";
import { openScreen, play } from "../menu/open.tsx";

export function TutorialDone(): JSX.Element {
  const app = useApp();
  const start = (): void => play(app, { mode: "campaign" });
  return (
    <Screen title="THAT IS T9" kind="dialog" keys={{ 1: start }} left={{ label: "Menu", key: "0", run: app.nav.home }}>
      <p>The campaign shows no digits. Practice does, until you know each letter.</p>
      <Button kind="primary" onClick={start}>
        Press 1 to start
      </Button>
      <Button onClick={() => openScreen(app, "practice")}>Practice first</Button>
    </Screen>
  );
}
