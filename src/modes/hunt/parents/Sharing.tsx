import type { JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import { Button } from "../../../ui/Button.tsx";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import type { Family } from "../family.ts";

/** Where a parent lets the children, their rounds and the lists follow the account, or stops that. */
export function SharingScreen({ family }: { family: Family }): JSX.Element {
  const { router, account } = family.app;
  const { username } = account.value;
  const isOn = family.isShared.value;
  const toggle = (): void => {
    family.share(!isOn);
    router.back();
  };
  return (
    <Screen title={t("Follow the account")} kind="dialog" isQuestion>
      {!username ? (
        <>
          <p>
            {t(
              "With an account, children, results and lists can be on all your devices. Until you turn that on here, they stay on this one.",
            )}
          </p>
          <Link route={{ to: "account" }}>{t("Account")}</Link>
        </>
      ) : (
        <>
          <p>
            {isOn
              ? t(
                  "New results stay on the device where they are played. What the account {username} has stays there until you delete its data.",
                  { username },
                )
              : t(
                  "Children's names, their results and all your lists go to the server, and to every device of the account {username}. No board shows them.",
                  { username },
                )}
          </p>
          <Button onClick={router.back}>{t("No, go back")}</Button>
          <Button onClick={toggle}>{isOn ? t("Turn it off") : t("Turn it on")}</Button>
        </>
      )}
    </Screen>
  );
}
