import type { ComponentChildren, JSX } from "preact";
import { useShell } from "./context.ts";

/** A real form, so that Enter submits only once the system's text entry has finished composing. */
export function Form({
  action,
  onSubmit,
  children,
}: {
  action: string;
  onSubmit(): void;
  children: ComponentChildren;
}): JSX.Element {
  const { notice } = useShell();
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    // What was wrong with the old text need not be with the new.
    <form onSubmit={submit} onInput={() => (notice.value = null)}>
      {children}
      <button class="button primary">{action}</button>
    </form>
  );
}
