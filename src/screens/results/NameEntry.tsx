import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { normaliseName } from "../../protocol/names.ts";
import { useApp } from "../../ui/context.ts";
import { t } from "../../platform/messages.ts";
import { FormScreen } from "../../ui/FormScreen.tsx";

/** The name is queued apart from the run, which may be on the board already. */
export function NameEntry({ onDone, skipLabel = t("Skip") }: { onDone(): void; skipLabel?: string }): JSX.Element {
  const app = useApp();
  const field = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    field.current!.value = app.name.peek() ?? "";
    field.current!.select();
  }, []);

  const submit = (): void => {
    const typed = field.current!.value;
    try {
      if (typed.trim() !== "") void app.setName(normaliseName(typed));
      onDone();
    } catch (refusal) {
      app.router.showFailure(refusal);
    }
  };

  return (
    <FormScreen
      title={t("Enter your name")}
      kind="dialog"
      action={t("Submit")}
      onSubmit={submit}
      leave={{ label: skipLabel, run: onDone }}
      below={<p class="dim">{t("It shows on the board once a moderator approves it.")}</p>}
    >
      <label>
        {t("Name")}
        <input ref={field} name="name" dir="auto" autocomplete="nickname" spellcheck={false} />
      </label>
    </FormScreen>
  );
}
