import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { playAs } from "../../app/account.ts";
import { t } from "../../platform/messages.ts";
import { hasPlayed, type SignIn } from "../../sync/accounts.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp, usePlace } from "../../ui/context.ts";
import { Screen } from "../../ui/Screen.tsx";
import { AccountForm, type Field } from "./AccountForm.tsx";

type Values<Name extends string> = Record<Name | "username", string>;

interface Props<Name extends string> {
  title: string;
  fields: Field<Name | "username">[];
  send(personId: string, values: Values<Name>, isOwnPlay: boolean): Promise<SignIn<unknown>>;
  /** Where the page starts again if the account is another person than the present one. */
  address?: string;
  onDone(): void;
  children?: ComponentChildren;
}

/** A form that signs in. A guest who has played is first asked whether that play is the account's. */
export function SignInForm<Name extends string>({
  send,
  address = "account",
  onDone,
  ...form
}: Props<Name>): JSX.Element {
  const app = useApp();
  const { router } = app;
  const { memory } = usePlace();
  const [typed, setTyped] = useState<{ values?: Values<Name>; isAsking?: boolean }>({});
  /** By username, so that a mistyped password does not bring the question again. */
  const answers = useRef(new Map<string, boolean>()).current;

  /** Resolves with whether it has signed in. */
  const submit = async (values: Values<Name>): Promise<boolean> => {
    const id = app.people.id;
    const isAsking =
      !answers.has(values.username) && values.username.trim() !== "" && (await hasPlayed(app.sync.services, id));
    // The question opens on its safe answer, wherever the form's focus was.
    if (isAsking) memory.delete("focus");
    setTyped({ values, isAsking });
    if (isAsking) return false;
    const { personId } = await send(id, values, answers.get(values.username) ?? false);
    await playAs(app, personId, address);
    return true;
  };
  const finish = (hasSignedIn: boolean): void => void (hasSignedIn && onDone());

  const { values, isAsking } = typed;
  if (!isAsking) return <AccountForm {...form} first={values} send={submit} onDone={finish} />;
  const { username } = values!;
  const answer = (isOwnPlay: boolean) => (): void => {
    answers.set(username, isOwnPlay);
    router.run(() => submit(values!), finish);
  };
  const back = (): void => setTyped({ values });
  return (
    <Screen
      title={t("Whose runs are these?")}
      kind="dialog"
      isQuestion
      left={{ label: t("Back"), run: back }}
      onBack={back}
    >
      <p>{t("A guest has played on this device. Was that {username}?", { username })}</p>
      <Button onClick={answer(false)} detail={t("The guest stays as a player of their own")}>
        {t("No, someone else")}
      </Button>
      <Button onClick={answer(true)} detail={t("The runs join the account for good")}>
        {t("Yes, they are mine")}
      </Button>
    </Screen>
  );
}
