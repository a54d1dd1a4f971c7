import type { ComponentChildren, JSX } from "preact";
import { LANGUAGES, type LanguageCode } from "../../../core/languages/registry.ts";
import { t } from "../../../platform/messages.ts";
import { CLASS_LIMITS } from "../../../protocol/class-limits.ts";
import { Button } from "../../../ui/Button.tsx";
import { LanguageName } from "../../../ui/LanguageName.tsx";

interface FieldProps {
  label: ComponentChildren;
  value: string;
  onChange(value: string): void;
  type?: "text" | "date" | "tel";
  placeholder?: string;
  maxLength?: number;
}

export function Field({
  label,
  onChange,
  type = "text",
  maxLength = CLASS_LIMITS.nameCharacters,
  ...input
}: FieldProps): JSX.Element {
  return (
    <label class={type}>
      {label}
      <input
        {...({ type } as object)}
        {...input}
        maxLength={maxLength}
        dir="auto"
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface ChoicesProps<Value> {
  label: string;
  options: (readonly [value: Value, text: ComponentChildren])[];
  chosen: readonly Value[];
  onPress(value: Value): void;
}

/** A row of buttons, of which the chosen have a star. */
export function Choices<Value>({ label, options, chosen, onPress }: ChoicesProps<Value>): JSX.Element {
  return (
    <div role="group" aria-label={label}>
      <p class="label">{label}</p>
      <div class="chips">
        {options.map(([value, text]) => (
          <Button key={String(value)} kind="chip" isPressed={chosen.includes(value)} onClick={() => onPress(value)}>
            {text}
          </Button>
        ))}
      </div>
    </div>
  );
}

export const toggled = <Value,>(all: readonly Value[], value: Value): Value[] =>
  all.includes(value) ? all.filter((each) => each !== value) : [...all, value];

export function LanguageChoices({
  chosen,
  onPress,
}: {
  chosen: LanguageCode;
  onPress(code: LanguageCode): void;
}): JSX.Element {
  const options = LANGUAGES.map((code) => [code, <LanguageName key={code} code={code} />] as const);
  return <Choices label={t("Language of the words")} options={options} chosen={[chosen]} onPress={onPress} />;
}

export function PrintButton(): JSX.Element {
  return (
    <Button kind="chip" onClick={() => print()}>
      {t("Print")}
    </Button>
  );
}

/** "123 456 789" */
export const spacedCode = (code: string): string => code.replace(/\d{3}(?=\d)/g, "$&\u00a0");
