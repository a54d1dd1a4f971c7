import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { useShell } from "../../ui/context.ts";
import { FormScreen } from "../../ui/FormScreen.tsx";

export interface Field<Name extends string> {
  name: Name;
  label: string;
  autocomplete: "username" | "current-password" | "new-password" | "one-time-code";
}

interface Props<Name extends string, Answer> {
  title: string;
  fields: Field<Name>[];
  /** What the fields hold at first. */
  first?: Record<Name, string>;
  send(values: Record<Name, string>): Promise<Answer>;
  /** Called if the player is still here. Goes back unless given. */
  onDone?(answer: Answer): void;
  /** For Cancel. Goes back unless given. */
  onLeave?(): void;
  children?: ComponentChildren;
}

/** The server checks the values, and its refusal is shown as a notice. */
export function AccountForm<Name extends string, Answer>({
  title,
  fields,
  first,
  send,
  onDone,
  onLeave,
  children,
}: Props<Name, Answer>): JSX.Element {
  const { router } = useShell();
  const inputs = useRef({} as Record<Name, HTMLInputElement | null>).current;
  const submit = (): void => {
    const values = {} as Record<Name, string>;
    for (const { name } of fields) values[name] = inputs[name]!.value;
    router.run(() => send(values), onDone ?? router.back);
  };
  return (
    <FormScreen
      title={title}
      action={title}
      onSubmit={submit}
      below={children}
      leave={onLeave && { label: t("Cancel"), run: onLeave }}
    >
      {fields.map(({ name, label, autocomplete }) => (
        <label key={name}>
          {label}
          <input
            ref={(input) => void (inputs[name] = input)}
            name={name}
            defaultValue={first?.[name]}
            {...({
              type: autocomplete.endsWith("password") ? "password" : autocomplete === "username" ? "text" : "tel",
            } as object)}
            autocomplete={autocomplete}
            autocapitalize="none"
            spellcheck={false}
          />
        </label>
      ))}
    </FormScreen>
  );
}
