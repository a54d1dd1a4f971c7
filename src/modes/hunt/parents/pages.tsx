import type { VNode } from "preact";
import type { App, Pages } from "../../../app/app.ts";
import type { Place } from "../../../app/place.ts";
import { Gone } from "../../../app/route.ts";
import { logged, within } from "../../../platform/failures.ts";
import { Confirm } from "../../../ui/Confirm.tsx";
import type { Family } from "../family.ts";
import { gate, hasChildPlayed } from "../gate/gate.tsx";
import { EditList } from "../lists/EditList.tsx";
import { Lists } from "../lists/Lists.tsx";
import { Preview } from "../lists/Preview.tsx";
import { withFamily, type FamilyPage } from "../open-family.ts";
import { listFromLink } from "../sharing/link.ts";
import { ListScreen, SharedList, ShareScreen } from "../sharing/screens.tsx";
import type { WordList } from "../stored/types.ts";
import { ChildReport } from "./ChildReport.tsx";
import { MergeChoice, readMergeCandidates } from "./Merge.tsx";
import { ChildName, Parents } from "./Parents.tsx";
import { SharingScreen } from "./Sharing.tsx";
import { readUndoables, Undo } from "./Undo.tsx";
import { t } from "../../../platform/messages.ts";

function gated<Choices>(open: FamilyPage<Choices>) {
  return async (choices: Choices, app: App, place: Place): Promise<VNode> => {
    if (app.account.value.pupil) throw new Gone();
    await gate(app, place);
    return withFamily(open)(choices, app, place);
  };
}

const undoable = (question: string): string => `${question} ${t("For a week, Undo under Parents brings it back.")}`;

/** Another tab may choose another child while a question is up, so an answer checks again. */
function nameOf({ current }: Family, childId: string): string {
  if (current.value.id !== childId) throw new Gone(t("That child is not the chosen one."));
  return current.value.name;
}

/** The answer to a question about the current child. `from` is the screen before it, which closes too. */
function forChild(family: Family, childId: string, act: () => void | Promise<void>, from?: string): () => void {
  const { router } = family.app;
  const work = async (): Promise<void> => {
    nameOf(family, childId);
    await act();
  };
  return () => router.run(work, () => leave(family, from));
}

function leave({ app: { router } }: Family, from?: string): void {
  router.back();
  if (router.top.route.to === from) router.back();
}

function listOf({ lists }: Family, listId: string): WordList {
  const list = lists.value.find(({ id }) => id === listId);
  if (!list) throw new Gone(t("That list has been deleted."));
  return list;
}

/** Each stands behind the gate, however it is reached. */
export const parentsPages: Pages = {
  "hunt/parents": gated(async (family) => {
    const hasPlayed = await within(hasChildPlayed(family.app.people)).catch(logged("tell whether a child has played"));
    return <Parents family={family} hasPlayed={hasPlayed ?? true} />;
  }),
  "hunt/undo": gated(async (family) => <Undo family={family} undoables={await readUndoables(family)} />),
  "hunt/sharing": gated((family) => <SharingScreen family={family} />),
  "hunt/report": gated((family) => <ChildReport family={family} />),
  "hunt/add": gated((family) => <ChildName title={t("Add a child")} onName={(name) => family.add(name)} />),
  "hunt/rename": gated((family) => <ChildName title={t("Rename")} onName={(name) => family.rename(name)} />),
  "hunt/reset": gated((family, { child }) => (
    <Confirm
      title={t("Reset progress?")}
      question={undoable(
        t("All of {name}'s results, vehicles and patrols are erased.", { name: nameOf(family, child) }),
      )}
      no={t("Keep it")}
      yes={t("Yes, reset")}
      onYes={forChild(family, child, () => family.resetCurrent())}
    />
  )),
  "hunt/remove": gated((family, { child }) => {
    if (family.children.value.length < 2) throw new Gone(t("The only child cannot be removed."));
    return (
      <Confirm
        title={t("Remove this child?")}
        question={undoable(t("{name} and their results are erased.", { name: nameOf(family, child) }))}
        no={t("Keep it")}
        yes={t("Yes, remove")}
        onYes={forChild(family, child, () => family.removeCurrent())}
      />
    );
  }),
  "hunt/merge": gated(async (family) => {
    if (family.children.value.length < 2) throw new Gone();
    return <MergeChoice into={family.current.value} candidates={await readMergeCandidates(family)} />;
  }),
  "hunt/merge-child": gated((family, { child, other: otherId }) => {
    const name = nameOf(family, child);
    const other = family.children.value.find(({ id }) => id === otherId && id !== child);
    if (!other) throw new Gone();
    return (
      <Confirm
        title={t("Merge children")}
        question={t("{other} becomes part of {name}, with every round. Undo under Parents separates them again.", {
          other: other.name,
          name,
        })}
        no={t("Cancel")}
        yes={t("Yes, merge")}
        onYes={forChild(family, child, () => family.mergeIntoCurrent(other), "hunt/merge")}
      />
    );
  }),
  "hunt/lists": gated((family) => <Lists family={family} />),
  "hunt/preview": gated((family) => {
    if (!family.draft) throw new Gone(t("That list has been saved, or is no longer open."));
    return <Preview family={family} draft={family.draft} />;
  }),
  "hunt/list": gated((family, { list }) => <ListScreen family={family} opened={listOf(family, list)} />),
  "hunt/edit-list": gated((family, { list }) => <EditList family={family} list={listOf(family, list)} />),
  "hunt/share": gated((family, { list }) => <ShareScreen list={listOf(family, list)} />),
  "hunt/delete-list": gated((family, { list }) => {
    const { name, words } = listOf(family, list);
    const remove = (): void => {
      family.deleteList(list);
      leave(family, "hunt/list");
    };
    return (
      <Confirm
        title={t("Delete this list?")}
        question={undoable(`${name}: ${words.slice(0, 6).join(", ")}${words.length > 6 ? "…" : "."}`)}
        no={t("Keep it")}
        yes={t("Yes, delete")}
        onYes={remove}
      />
    );
  }),
  "hunt/words": gated((family, { of, name, count }) => (
    <SharedList family={family} list={listFromLink({ of, name, count })} />
  )),
};
