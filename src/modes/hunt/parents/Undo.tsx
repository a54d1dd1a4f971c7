import type { JSX } from "preact";
import { within } from "../../../platform/failures.ts";
import { localDay } from "../../../storage/calendar.ts";
import { Button } from "../../../ui/Button.tsx";
import { dayText } from "../../../ui/format.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { READ_WAIT_MS, type Family } from "../family.ts";
import { roundCount, shownChildren, shownLists } from "../stored/decisions.ts";
import { DEADLINE_PREFIX } from "../stored/keys.ts";
import type { Deadline, Decision } from "../stored/types.ts";
import { t } from "../../../platform/messages.ts";

interface Undoable {
  decision: Decision;
  label: string;
  detail: string;
}

/** What undoing it would bring back. Undefined if nothing, as for the reset of a child who has been removed since. */
async function outcomeOfUndoing(family: Family, decision: Decision): Promise<[string, string] | undefined> {
  const { kind, subjects } = decision;
  const others = family.decisions.value.filter(({ id }) => id !== decision.id);
  if (kind === "listDeletion") {
    const list = shownLists(family.storedLists.value, others).find(({ id }) => id === subjects[0]);
    const count = list?.words.length ?? 0;
    return list && [t("Bring back the list {name}", { name: list.name }), t("{count} word|{count} words", { count })];
  }
  const child = shownChildren(family.storedChildren.value, others).find(({ memberIds }) =>
    memberIds.includes(subjects[0]!),
  );
  if (!child) return undefined;
  const { name } = child;
  const isShown = family.children.value.some(({ id }) => id === child.id);
  const shownRounds = isShown ? roundCount(await family.historyOf(child)) : 0;
  const count = roundCount(await family.historyOf(child, others)) - shownRounds;
  const rounds = t("{count} round|{count} rounds", { count });
  if (kind === "reset") return count > 0 ? [t("Bring back the progress of {name}", { name }), rounds] : undefined;
  if (isShown) return undefined;
  return [kind === "merge" ? t("Separate {name} again", { name }) : t("Bring back {name}", { name }), rounds];
}

/** Newest first. A merge erases nothing, so it has no deadline. */
export async function readUndoables(family: Family): Promise<Undoable[]> {
  const deadlines = await within(family.app.store.values<Deadline>(DEADLINE_PREFIX), READ_WAIT_MS);
  const undoables: Undoable[] = [];
  for (const decision of family.decisions.value.filter(({ isUndone }) => !isUndone)) {
    const outcome = await outcomeOfUndoing(family, decision);
    if (!outcome) continue;
    const deadline = deadlines.find(({ id }) => id === decision.id);
    const until = deadline && t("Erased for good on {day}.", { day: dayText(localDay(deadline.atMs)) });
    undoables.push({ decision, label: outcome[0], detail: until ? `${outcome[1]}. ${until}` : outcome[1] });
  }
  return undoables.sort((a, b) => b.decision.changedAtMs - a.decision.changedAtMs);
}

export function Undo({ family, undoables }: { family: Family; undoables: Undoable[] }): JSX.Element {
  const { router } = family.app;
  const leave = (): void => {
    router.back();
    router.notice.value = t("Brought back.");
  };
  return (
    <Screen title={t("Undo")} isQuestion>
      {undoables.length === 0 && (
        <p>{t("There is nothing to undo. What is reset, removed or deleted waits here for a week.")}</p>
      )}
      {undoables.map(({ decision, label, detail }) => (
        <Button key={decision.id} detail={detail} onClick={() => router.run(() => family.undo(decision), leave)}>
          {label}
        </Button>
      ))}
    </Screen>
  );
}
