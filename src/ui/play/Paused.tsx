import type { JSX } from "preact";
import { useApp } from "../app/app.ts";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import { Screen } from "../components/Screen.tsx";
import { openScreen } from "../menu/open.tsx";
import { KeypadMap } from "./Keypad.tsx";
import type { Session } from "./session.ts";
import { FieldText } from "./Stage.tsx";

export function Paused({ session }: { session: Session }): JSX.Element {
  const app = useApp();
  const { nav } = app;
  const toMenu = (): void => nav.run(() => session.leave().then(nav.home));
  const retire = (): void =>
    nav.push(
      <Confirm
        title="Retire this run?"
        question={`It ends now and keeps its ${session.signals.score.value} points.`}
        no="Keep playing"
        yes="Yes, retire"
        onYes={() => session.retire()}
      />,
    );

  return (
    <Screen
      title="PAUSED"
      kind="dialog paused"
      keys={{ 1: session.resume, escape: session.resume }}
      left={{ label: "Menu", key: "0", run: toMenu }}
      right={{ label: "Retire", key: "#", run: retire }}
      onBack={toMenu}
    >
      <KeypadMap />
      <Button kind="primary" onClick={session.resume}>
        Press 1 to resume
      </Button>
      <Button onClick={() => openScreen(app, "settings")}>Settings</Button>
      <FieldText signals={session.signals} hidesWords />
    </Screen>
  );
}
