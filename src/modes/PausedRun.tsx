import type { ComponentChildren, JSX } from "preact";
import type { RunController } from "../app/run-controller.ts";
import { slotOf } from "../storage/current-run.ts";
import { Button } from "../ui/Button.tsx";
import { useApp } from "../ui/context.ts";
import { Link } from "../ui/Link.tsx";
import { Screen } from "../ui/Screen.tsx";
import { t } from "../platform/messages.ts";

interface Props {
  controller: RunController;
  kind?: string;
  /** Help, which gives way to any news of the run. */
  children: ComponentChildren;
  /** Under the buttons, which it must not push out of view. */
  more?: ComponentChildren;
}

/** The pause screen of any recorded run. */
export function PausedRun({ controller: { run, resume }, kind = "", children, more }: Props): JSX.Element {
  const { router, sync, device } = useApp();
  // Backspace is the Back key only on a keypad. A typist's is a reflex.
  const isOnKeypad = device.value === "keypad" && run.record.controls !== "letters";
  const { runId } = run.head;
  const news = sync.saveNews.value[slotOf(run)];
  const hasOtherCopy = sync.offers.value.some(({ backup }) => backup.runId === runId);
  return (
    <Screen
      title={t("PAUSED")}
      kind={`dialog paused ${kind}`}
      keys={{ 1: resume, escape: resume, back: isOnKeypad ? router.home : () => undefined }}
      left={{ label: t("Menu"), key: "0", run: router.home }}
      right={{ label: t("Retire"), key: "#", run: () => router.go({ to: "run/retire", slot: slotOf(run) }) }}
      onBack={router.home}
    >
      {news ? <p role="status">{news}</p> : children}
      {hasOtherCopy && (
        <Button onClick={() => router.replace({ to: "account/backup", mode: run.record.mode })}>
          {t("See the other copy")}
        </Button>
      )}
      <div class="pairs">
        <Button kind="half" shortcut="1" onClick={resume}>
          {t("Resume")}
        </Button>
        <Link kind="half" route={{ to: "settings", during: "pause" }}>
          {t("Settings")}
        </Link>
      </div>
      {more}
    </Screen>
  );
}
