import { render, type JSX } from "preact";
import { useRef } from "preact/hooks";
import { Api } from "../../sync/api.ts";
import { Form } from "../components/Form.tsx";
import { Screen } from "../components/Screen.tsx";
import { Root } from "../shell/Root.tsx";
import { Shell, useShell } from "../shell/shell.ts";
import { Moderator } from "./moderator.ts";
import { Queue } from "./Queue.tsx";
import "../styles/index.css";
import "../styles/sheets.css";

/** The token is kept in memory only, so closing the page signs out. */
function SignIn(): JSX.Element {
  const { nav } = useShell();
  const field = useRef<HTMLInputElement>(null);
  const signIn = (): void =>
    nav.run(async () => {
      const moderator = new Moderator(new Api(), field.current!.value.trim());
      await moderator.queue();
      nav.push(<Queue moderator={moderator} />);
    });
  return (
    <Screen title="Moderation" kind="dialog" left={null}>
      <Form action="Sign in" onSubmit={signIn}>
        <label>
          Admin token
          <input ref={field} type="password" autocomplete="current-password" />
        </label>
      </Form>
    </Screen>
  );
}

const shell = new Shell();
shell.nav.push(<SignIn />);
render(<Root shell={shell} />, document.getElementById("app")!);
