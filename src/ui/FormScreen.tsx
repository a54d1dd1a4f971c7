import type { ComponentChildren, JSX } from "preact";
import { t } from "../platform/messages.ts";
import { useShell } from "./context.ts";
import { Form } from "./Form.tsx";
import { Screen, type SoftKey } from "./Screen.tsx";

interface Props {
  title: ComponentChildren;
  kind?: string;
  action: string;
  onSubmit(): void;
  /** The fields. */
  children: ComponentChildren;
  above?: ComponentChildren;
  below?: ComponentChildren;
  /** Goes back unless given. */
  leave?: SoftKey;
}

/** A screen to type on. Its soft keys have no digits, since those belong to the fields. */
export function FormScreen({ title, kind, action, onSubmit, children, above, below, leave }: Props): JSX.Element {
  const { router } = useShell();
  const left = leave ?? { label: t("Cancel"), run: router.back };
  return (
    <Screen title={title} kind={kind} left={left} right={{ label: t("OK"), run: onSubmit }} onBack={left.run}>
      {above}
      <Form action={action} onSubmit={onSubmit}>
        {children}
      </Form>
      {below}
    </Screen>
  );
}
