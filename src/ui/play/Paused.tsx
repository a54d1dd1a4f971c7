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
        onYes={() => nav.run(() => session.retire())}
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
      <div class="pairs">
        <Button kind="half" onClick={session.resume}>
          1 Resume
        </Button>
        <Button kind="half" onClick={() => openScreen(app, "settings")}>
          Settings
        </Button>
      </div>
      <FieldText signals={session.signals} hidesWords />
    </Screen>
  );
}
