import { Fragment, type JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { ShellContext, type Shell } from "./shell.ts";

export function Root({ shell }: { shell: Shell }): JSX.Element {
  const [failure, reset] = useErrorBoundary((error) => {
    const wasAtMenu = shell.nav.stack.peek().length === 1;
    shell.nav.home();
    shell.showFailure(error);
    if (!wasAtMenu) setTimeout(() => reset());
  }) as [unknown, () => void];
  const { id, screen } = shell.nav.top;
  return (
    <ShellContext.Provider value={shell}>
      {failure ? <p role="alert">T9 Wizard failed: {shell.notice}</p> : <Fragment key={id}>{screen}</Fragment>}
    </ShellContext.Provider>
  );
}
