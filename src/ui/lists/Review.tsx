import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { Button } from "../Button.tsx";
import { Paged } from "./Paged.tsx";
import { groupsOf, PieceGroup } from "./PieceGroup.tsx";
import { Selection, type EntryRules } from "./pieces.ts";
import type { Reading } from "./table.ts";
import "./lists.css";

const GROUPS_PER_PAGE = 8;

/** What the user has decided in a preview. */
export interface Decisions {
  /** Which reading was chosen, where there are several. */
  reading?: number;
  /** The pieces that were moved across. */
  moved?: number[];
}

/** Undefined while there are several readings and none has been chosen. */
export function useSelection(
  readings: Reading[],
  { reading: chosen = -1, moved }: Decisions,
  rules?: EntryRules,
): Selection | undefined {
  const reading = readings[readings.length === 1 ? 0 : chosen];
  const pieces = useMemo(() => reading?.pieces(), [reading]);
  return useMemo(() => pieces && new Selection(pieces, moved, rules), [pieces, moved]);
}

export function ReadingChoices({
  readings,
  onChoose,
}: {
  readings: Reading[];
  onChoose(index: number): void;
}): JSX.Element {
  return (
    <>
      {readings.map(({ name, sample }, index) => (
        <Button key={index} onClick={() => onChoose(index)} detail={sample.join(", ")}>
          <bdi>{name}</bdi>
        </Button>
      ))}
    </>
  );
}

/** The second tap of a double one would land on whatever the next screen has in that place. */
function ignoreSecondTap(event: MouseEvent, isFresh: { current: boolean }): void {
  if (isFresh.current && event.detail > 1) event.stopPropagation();
  else isFresh.current = false;
}

interface Props {
  selection: Selection;
  onChange(next: Selection): void;
  /** Absent if there is only one reading. */
  onAskAgain?(): void;
  children?: JSX.Element | (JSX.Element | false)[];
}

/** Every piece of one reading, in or out. */
export function Review({ selection, onChange, onAskAgain, children }: Props): JSX.Element {
  const { pieces, words, rules } = selection;
  const groups = useMemo(() => groupsOf(pieces), [pieces]);
  const intro = useRef<HTMLParagraphElement>(null);
  const isFresh = useRef(true);
  const leftOut = pieces.filter(({ reason }, index) => reason !== "mark" && !selection.isIn(index)).length;
  // The button goes, and a second press must not fall on the one that takes its place.
  const shorten = (): void => {
    isFresh.current = true;
    intro.current!.focus();
    onChange(selection.shortened());
  };
  return (
    <div class="review" onClickCapture={(event) => ignoreSecondTap(event, isFresh)}>
      <p ref={intro} tabIndex={0} role="status">
        {leftOut > 0 && <em>{t("{count} piece left out.|{count} pieces left out.", { count: leftOut })} </em>}
        {t("Press a piece to move it in or out.")}
      </p>
      {words.length > rules.most && rules.most > 0 && (
        <Button onClick={shorten} detail={rules.limitText}>
          {t("Keep the first {count}", { count: rules.most })}
        </Button>
      )}
      <Paged
        items={groups}
        perPage={GROUPS_PER_PAGE}
        label={t("Groups")}
        show={(page) => (
          <div data-preview>
            {page.map((group) => (
              <PieceGroup key={group.name} group={group} selection={selection} onChange={onChange} />
            ))}
          </div>
        )}
      />
      {onAskAgain && <Button onClick={onAskAgain}>{t("Read it another way")}</Button>}
      {children}
    </div>
  );
}
