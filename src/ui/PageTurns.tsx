import type { JSX } from "preact";
import { t } from "../platform/messages.ts";
import { Button } from "./Button.tsx";

interface Props {
  /** Each is absent at its end of the list. The screen gives them the keys 4 and 6. */
  earlier?(): void;
  later?(): void;
  labels?: [earlier: string, later: string];
}

export function PageTurns({ earlier, later, labels = [t("◂ Previous"), t("Next ▸")] }: Props): JSX.Element {
  return (
    <div class="pairs">
      {earlier && (
        <Button kind="half" shortcut="4" onClick={earlier}>
          {labels[0]}
        </Button>
      )}
      {later && (
        <Button kind="half" shortcut="6" onClick={later}>
          {labels[1]}
        </Button>
      )}
    </div>
  );
}
