import type { JSX } from "preact";
import { useShell } from "./context.ts";
import { Button } from "./Button.tsx";
import { Screen } from "./Screen.tsx";
import { t } from "../platform/messages.ts";

interface Props {
  title: string;
  question: string;
  yes: string;
  no: string;
  onYes(): void;
}

/** The safe answer has the focus, and `Screen` drops a repeat of the press that opened it. */
export function Confirm({ title, question, yes, no, onYes }: Props): JSX.Element {
  const { router } = useShell();
  return (
    <Screen title={title} kind="dialog" right={{ label: t("Yes"), key: "#", run: onYes }}>
      <p>{question}</p>
      <Button onClick={router.back}>{no}</Button>
      <Button onClick={onYes}>{yes}</Button>
    </Screen>
  );
}
