import type { ComponentChildren, JSX } from "preact";
import { Key } from "./Key.tsx";

export interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  /** A second, quieter line. */
  detail?: ComponentChildren;
  kind?: "primary" | "half" | "chip" | "quiet";
  /** The key that the screen gives the same job, shown where there are keys. */
  shortcut?: string;
  /** Takes the focus when the screen opens. */
  isFirst?: boolean;
  isPressed?: boolean;
  /** The focus comes back to a control of the same name, if there is one, whatever its text. */
  name?: string;
}

export function Button({
  onClick,
  children,
  detail,
  kind,
  shortcut,
  isFirst,
  isPressed,
  name,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${kind ?? ""}`}
      name={name}
      data-first={isFirst || undefined}
      aria-pressed={isPressed}
      onClick={onClick}
    >
      <Key name={shortcut} />
      {children}
      {detail && <small> {detail}</small>}
    </button>
  );
}
