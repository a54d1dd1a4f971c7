import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { logged } from "../../../platform/failures.ts";
import { t } from "../../../platform/messages.ts";
import type { ClassRoster } from "../../../protocol/classes.ts";
import { CLASSES_KEY } from "../../../storage/keys.ts";
import { knownClasses } from "../../../storage/pupils.ts";
import { refreshClass } from "../../../sync/class-rosters.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp, usePlace } from "../../../ui/context.ts";
import { focusAndReveal } from "../../../ui/focus.ts";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { Badge, badgeName } from "../pictures.tsx";

/** A pupil who is added during a lesson appears within this time. */
const REFRESH_MS = 30_000;

/** The class as the server has it now. Offline, the stored names serve. */
function useRoster(first: ClassRoster): ClassRoster {
  const { sync, player, router, people, store } = useApp();
  const place = usePlace();
  const [roster, setRoster] = useState(first);
  useEffect(() => {
    async function read(): Promise<void> {
      const stored = (await knownClasses(store.database)).find(({ id }) => id === first.id);
      if (stored) setRoster(stored);
    }
    async function askServer(): Promise<void> {
      if ((await refreshClass(sync.services, roster, player)) || !router.stack.value.includes(place)) return;
      router.replace({ to: "class/code" }, Infinity);
      router.notice.value = t("This class's code has changed, or the class has been deleted. Ask your teacher.");
    }
    const reread = (): void => void read().catch(logged("read the class's names"));
    const refresh = (): void => void (document.hidden || askServer().catch(logged("refresh the class's names")));
    const stopWatching = people.deviceStore.watch([CLASSES_KEY], reread);
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener("online", refresh);
    reread();
    refresh();
    return () => {
      stopWatching();
      clearInterval(timer);
      removeEventListener("online", refresh);
    };
  }, [roster.code]);
  return roster;
}

/** A letter goes to the next name that begins with it. */
function jumpToLetter({ key, currentTarget, ctrlKey, metaKey }: TargetedKeyboardEvent<HTMLElement>): void {
  if (key.length !== 1 || key === " " || ctrlKey || metaKey) return;
  const names = Array.from(currentTarget.children) as HTMLElement[];
  const after = names.indexOf(document.activeElement as HTMLElement) + 1;
  const beginsSo = ({ dataset }: HTMLElement): boolean =>
    dataset.name![0]!.localeCompare(key, undefined, { sensitivity: "base" }) === 0;
  focusAndReveal([...names.slice(after), ...names].find(beginsSo));
}

export function Names({ first }: { first: ClassRoster }): JSX.Element {
  const { router, update } = useApp();
  const { pupils } = useRoster(first);
  return (
    <Screen
      title={t("Who are you?")}
      kind="sheet wide class"
      left={{ label: t("Menu"), key: "0", run: router.home }}
      right={{ label: t("Other classes"), key: "#", run: () => router.go({ to: "class/others" }) }}
    >
      {pupils.length === 0 && <p>{t("This class has no pupils yet.")}</p>}
      <div class="pupil-names" onKeyDown={jumpToLetter}>
        {pupils.map(({ id, firstName, badge }) => (
          <button
            key={id}
            type="button"
            class="button"
            name={id}
            data-name={firstName}
            onClick={() => router.go({ to: "class/pictures", pupil: id })}
          >
            <Badge badge={badge} />
            <bdi translate={false}>{firstName}</bdi>
            <span class="hidden">, {badgeName(badge)}</span>
          </button>
        ))}
      </div>
      {update.value && <Button onClick={update.value}>{t("Update ready. Restart now?")}</Button>}
      <Link kind="quiet" route={{ to: "teacher" }}>
        {t("I am a teacher")}
      </Link>
    </Screen>
  );
}
