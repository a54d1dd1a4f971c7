import type { JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import type { ClassRoster } from "../../../protocol/classes.ts";
import { chooseClass, forgetClass } from "../../../storage/pupils.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Confirm.tsx";
import { useApp } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";

const NAMES_SHOWN = 4;

/** A code shows no class's name, so a class goes by its first pupils. */
function namesText({ pupils }: ClassRoster): string {
  const names = pupils.slice(0, NAMES_SHOWN).map(({ firstName }) => firstName);
  return names.join(", ") + (pupils.length > NAMES_SHOWN ? "…" : "");
}

/** For a computer that several classes share. */
export function OtherClasses({ classes }: { classes: ClassRoster[] }): JSX.Element {
  const { router, store } = useApp();
  const show = (roster: ClassRoster): void =>
    router.run(
      () => chooseClass(store.database, roster),
      () => router.replace({ to: "class" }, Infinity),
    );
  return (
    <Screen title={t("Other classes")}>
      {classes.slice(1).map((roster) => (
        <Button key={roster.id} detail={<bdi translate={false}>{namesText(roster)}</bdi>} onClick={() => show(roster)}>
          {roster.code.replace(/(...)(?=.)/g, "$1 ")}
        </Button>
      ))}
      <Link route={{ to: "class/code" }}>{t("Enter another class's code")}</Link>
      <Link
        route={{ to: "class/forget", id: classes[0]!.id }}
        detail={<bdi translate={false}>{namesText(classes[0]!)}</bdi>}
      >
        {t("Forget this class")}
      </Link>
    </Screen>
  );
}

export function ForgetClass({ roster }: { roster: ClassRoster }): JSX.Element {
  const { router, store } = useApp();
  return (
    <Confirm
      title={t("Forget this class")}
      question={t("This device stops showing its names until its code is entered again. No work is lost.")}
      no={t("Cancel")}
      yes={t("Forget this class")}
      onYes={() => router.run(() => forgetClass(store.database, roster.code), router.home)}
    />
  );
}
