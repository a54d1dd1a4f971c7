import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../../platform/failures.ts";
import { t } from "../../platform/messages.ts";
import { holdWakeLock } from "../../platform/wake-lock.ts";
import type { SchoolClass } from "../../protocol/classes.ts";
import { Refusal } from "../../protocol/errors.ts";
import { useApp } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

const LOOK_AGAIN_MS = 2500;

/** The teacher chooses what the class races on. */
export function ChooseClassRace({ schoolClass: { id, lists } }: { schoolClass: SchoolClass }): JSX.Element {
  const newestFirst = lists.filter(({ isDeleted }) => !isDeleted).reverse();
  return (
    <Screen title={t("Class race")}>
      <p>{t("The race is even unless you change it, so that anybody can win.")}</p>
      <Link route={{ to: "liverace/new", class: id, game: "sprint" }} detail={t("A minute of common words")}>
        {t("Sprint")}
      </Link>
      <Link route={{ to: "liverace/new", class: id, game: "quest" }} detail={t("Three minutes of falling words")}>
        {t("Quest")}
      </Link>
      {newestFirst.map((list) => (
        <Link
          key={list.id}
          route={{ to: "liverace/new", class: id, list: list.id }}
          detail={t("A minute of this list")}
        >
          <bdi>{list.name}</bdi>
        </Link>
      ))}
    </Screen>
  );
}

/** A pupil waits here until their teacher has a room open. */
export function AwaitClassRace(): JSX.Element {
  const { api, player, router } = useApp();
  const { value, failure, retry } = useLoaded("race", () => api.call("GET /classes/pupil/race", {}, player), {
    isQuiet: true,
  });
  useEffect(holdWakeLock, []);
  useEffect(() => {
    if (value?.code) return router.replace({ to: "liverace/room", code: value.code });
    if (failure instanceof Refusal) return;
    const timer = setTimeout(retry, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [value, failure]);
  return (
    <Screen title={t("Class race")} kind="dialog" isQuestion={false}>
      <p role="status">
        {failure instanceof Refusal
          ? messageOf(failure)
          : failure
            ? t("A live race needs a connection. Trying again…")
            : t("Waiting for your teacher to start the race.")}
      </p>
    </Screen>
  );
}
