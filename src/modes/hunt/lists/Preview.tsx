import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { usePlace } from "../../../ui/context.ts";
import { Form } from "../../../ui/Form.tsx";
import type { Selection } from "../../../ui/lists/pieces.ts";
import { readingsOf } from "../../../ui/lists/readings.ts";
import { ReadingChoices, Review, useSelection } from "../../../ui/lists/Review.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import type { Family } from "../family.ts";
import { MAX_LIST_NAME, type Draft } from "./draft.ts";
import { VoiceNote } from "./VoiceNote.tsx";
import { t } from "../../../platform/messages.ts";

interface ReviewProps {
  family: Family;
  draft: Draft;
  selection: Selection;
  onDecide(decisions: Partial<Draft>): void;
  onAskAgain?(): void;
}

function ReviewScreen({ family, draft, selection, onDecide, onAskAgain }: ReviewProps): JSX.Element {
  const { router } = family.app;
  const field = useRef<HTMLInputElement>(null);
  const { words } = selection;

  const save = (): void => {
    const fault = selection.fault();
    if (fault) return router.showFailure(new Error(fault));
    if (!family.draft) return;
    family.addList(field.current!.value.trim() || draft.suggestedName, words, draft.isPrivate);
    family.setDraft(undefined);
    router.back();
  };
  const edit = (): void => {
    family.pasted = words.join("\n");
    router.back();
  };
  const isOverLists = router.stack.value.slice(-2)[0]!.route.to === "hunt/lists";

  return (
    <Screen
      title={t("Preview: {count} word|Preview: {count} words", { count: words.length })}
      left={{ label: t("Cancel"), run: router.back }}
      right={{ label: t("Save"), key: "#", run: save }}
    >
      <Review selection={selection} onChange={({ moved }) => onDecide({ moved })} onAskAgain={onAskAgain}>
        {isOverLists && words.length > 0 && <Button onClick={edit}>{t("Edit the words as text")}</Button>}
        <VoiceNote
          family={family}
          words={words}
          isPrivate={!!draft.isPrivate}
          onChange={(isPrivate) => onDecide({ isPrivate })}
        />
        <Form action={t("Save and use this list")} onSubmit={save}>
          <label>
            {t("List name")}
            <input ref={field} maxLength={MAX_LIST_NAME} placeholder={draft.suggestedName} />
          </label>
        </Form>
      </Review>
    </Screen>
  );
}

/** Asks which reading is meant if there are several, then shows every piece of it. */
export function Preview({ family, draft: opened }: { family: Family; draft: Draft }): JSX.Element {
  const { memory } = usePlace();
  const [draft, setDraft] = useState(family.draft ?? opened);
  const readings = useMemo(() => readingsOf(draft.source), [draft.source]);
  const selection = useSelection(readings, draft);
  const decide = (decisions: Partial<Draft>): void => {
    const next = { ...draft, ...decisions };
    family.app.router.notice.value = null;
    family.setDraft(next);
    setDraft(next);
  };
  const choose = (reading: number | undefined): void => {
    memory.delete("focus");
    decide({ reading, moved: [] });
  };

  if (selection)
    return (
      <ReviewScreen
        family={family}
        draft={draft}
        selection={selection}
        onDecide={decide}
        onAskAgain={readings.length > 1 ? () => choose(undefined) : undefined}
      />
    );
  return (
    <Screen title={readings[0]!.question} isQuestion>
      <ReadingChoices readings={readings} onChoose={choose} />
    </Screen>
  );
}
