import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { usePlace } from "../../../ui/context.ts";
import { Form } from "../../../ui/Form.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import type { Family } from "../family.ts";
import { MAX_LIST_NAME, type Draft } from "./draft.ts";
import { Paged } from "./Paged.tsx";
import { groupsOf, PieceGroup } from "./PieceGroup.tsx";
import { MAX_LIST_WORDS, Selection } from "./pieces.ts";
import { readingsOf } from "./readings.ts";
import type { Reading } from "./table.ts";
import { VoiceNote } from "./VoiceNote.tsx";
import "./lists.css";
import { t } from "../../../platform/messages.ts";

const GROUPS_PER_PAGE = 8;

/** The second tap of a double one would land on whatever the next screen has in that place. */
function ignoreSecondTap(event: MouseEvent, isFresh: { current: boolean }): void {
  if (isFresh.current && event.detail > 1) event.stopPropagation();
  else isFresh.current = false;
}

interface ReviewProps {
  family: Family;
  draft: Draft;
  reading: Reading;
  onDecide(decisions: Partial<Draft>): void;
  /** Absent if there is only one reading. */
  onAskAgain?(): void;
}

function Review({ family, draft, reading, onDecide, onAskAgain }: ReviewProps): JSX.Element {
  const { router } = family.app;
  const pieces = useMemo(() => reading.pieces(), [reading]);
  const groups = useMemo(() => groupsOf(pieces), [pieces]);
  const selection = useMemo(() => new Selection(pieces, draft.moved), [pieces, draft.moved]);
  const field = useRef<HTMLInputElement>(null);
  const intro = useRef<HTMLParagraphElement>(null);
  const isFresh = useRef(true);
  const { words } = selection;
  const leftOut = pieces.filter(({ reason }, index) => reason !== "mark" && !selection.isIn(index)).length;
  const excess = words.length - MAX_LIST_WORDS;
  const change = ({ moved }: Selection): void => onDecide({ moved });

  const save = (): void => {
    if (words.length === 0) return router.showFailure(new Error(t("Choose at least one word.")));
    if (excess > 0)
      return router.showFailure(
        new Error(t("Leave out {count} word first.|Leave out {count} words first.", { count: excess })),
      );
    if (!family.draft) return;
    family.addList(field.current!.value.trim() || draft.suggestedName, words, draft.isPrivate);
    family.setDraft(undefined);
    router.back();
  };
  // The button goes, and a second press must not fall on the one that takes its place.
  const shorten = (): void => {
    isFresh.current = true;
    intro.current!.focus();
    change(selection.shortened());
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
      <div class="review" onClickCapture={(event) => ignoreSecondTap(event, isFresh)}>
        <p ref={intro} tabIndex={0} role="status">
          {leftOut > 0 && <em>{t("{count} piece left out.|{count} pieces left out.", { count: leftOut })} </em>}
          {t("Press a piece to move it in or out.")}
        </p>
        {excess > 0 && (
          <Button onClick={shorten} detail={t("A list may have {count} words", { count: MAX_LIST_WORDS })}>
            {t("Keep the first {count}", { count: MAX_LIST_WORDS })}
          </Button>
        )}
        <Paged
          items={groups}
          perPage={GROUPS_PER_PAGE}
          label={t("Groups")}
          show={(page) => (
            <div data-preview>
              {page.map((group) => (
                <PieceGroup key={group.name} group={group} selection={selection} onChange={change} />
              ))}
            </div>
          )}
        />
        {onAskAgain && <Button onClick={onAskAgain}>{t("Read it another way")}</Button>}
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
      </div>
    </Screen>
  );
}

/** Asks which reading is meant if there are several, then shows every piece of it. */
export function Preview({ family, draft: opened }: { family: Family; draft: Draft }): JSX.Element {
  const { memory } = usePlace();
  const [draft, setDraft] = useState(family.draft ?? opened);
  const readings = useMemo(() => readingsOf(draft.source), [draft.source]);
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

  const reading = readings.length === 1 ? readings[0] : readings[draft.reading ?? -1];
  if (reading)
    return (
      <Review
        family={family}
        draft={draft}
        reading={reading}
        onDecide={decide}
        onAskAgain={readings.length > 1 ? () => choose(undefined) : undefined}
      />
    );
  return (
    <Screen title={readings[0]!.question} isQuestion>
      {readings.map(({ name, sample }, index) => (
        <Button key={index} onClick={() => choose(index)} detail={sample.join(", ")}>
          <bdi>{name}</bdi>
        </Button>
      ))}
    </Screen>
  );
}
