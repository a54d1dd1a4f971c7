import { Fragment, type JSX } from "preact";
import { addressOf, type Route } from "../../../app/route.ts";
import { t } from "../../../platform/messages.ts";
import {
  STUCK_TRIES,
  type ClassReport,
  type MissedWord,
  type ReportedPupil,
  type ReportedWork,
  type TroubleWord,
} from "../../../protocol/class-report.ts";
import { useShell } from "../../../ui/context.ts";
import { dayText, decimal, percent } from "../../../ui/format.ts";
import { letterText } from "../../../ui/letter-text.ts";
import { badgeName } from "../pictures.tsx";
import type { Column } from "./DataTable.tsx";
import { KEY_KINDS, speedHeading } from "./WeekCharts.tsx";

// The columns that the class's, a piece of work's and a pupil's tables share.

export type Progress = ReportedPupil["work"][number];

const orNull = (text: string): string | null => text || null;
const distinct = (texts: string[]): string[] => Array.from(new Set(texts));

/** Pupils' own words and names, each apart from the next, so that a right-to-left one cannot reorder the list. */
export function Typed({ texts }: { texts: string[] }): JSX.Element {
  return (
    <span translate={false}>
      {texts.map((text, index) => (
        <Fragment key={index}>
          {index > 0 && ", "}
          <bdi>{text}</bdi>
        </Fragment>
      ))}
    </span>
  );
}

export function textsColumn<Row>(name: string, heading: string, textsOf: (row: Row) => string[]): Column<Row> {
  return {
    name,
    heading,
    value: (row) => orNull(textsOf(row).join(", ")),
    show: (row) => (textsOf(row).length > 0 ? <Typed texts={textsOf(row)} /> : null),
    rank: (row) => -textsOf(row).length || null,
  };
}

export function Opener({ route, text, detail }: { route: Route; text: string; detail?: string }): JSX.Element {
  const { router } = useShell();
  return (
    <button type="button" class="line" name={addressOf(route)} onClick={() => router.go(route)}>
      <bdi>{text}</bdi>
      {detail && <small>{`\u00a0${detail}`}</small>}
    </button>
  );
}

type Named = Pick<ReportedPupil, "name" | "badge">;

/** Tells namesakes apart by their pictures, as in "Sam (fox on a circle)". */
export function namesOf(pupils: Named[]): (pupil: Named) => string {
  return ({ name, badge }) =>
    pupils.filter((other) => other.name.toLowerCase() === name.toLowerCase()).length > 1
      ? `${name} (${badgeName(badge)})`
      : name;
}

export function nameColumn(id: string, pupils: Named[], week?: string): Column<ReportedPupil> {
  const value = namesOf(pupils);
  return {
    name: "pupil",
    heading: t("Pupil"),
    value,
    show: (pupil) => <Opener route={{ to: "teacher/pupil", id, pupil: pupil.id, week }} text={value(pupil)} />,
  };
}

export function workTitle({
  kind,
  amount: count,
  listName: list,
}: Pick<ReportedWork, "kind" | "amount" | "listName">): string {
  return {
    spell: () => t("Spell: {list}", { list }),
    read: () => t("Read: {list}", { list }),
    type: () => t("Type: {list}", { list }),
    lessons: () => t("{count} lesson|{count} lessons", { count }),
    sprint: () => t("{count} Sprint|{count} Sprints", { count }),
    minutes: () => t("{count} minute of play|{count} minutes of play", { count }),
  }[kind]();
}

export const dueText = ({ dueDay }: ReportedWork): string => t("due {day}", { day: dayText(dueDay) });

function progressText({ state, isLate, done, total, doneDay }: Progress): string {
  if (state === "done") return isLate ? t("Done late, on {day}", { day: dayText(doneDay!) }) : t("Done");
  const text = state === "none" ? t("Not begun") : t("{done} of {total}", { done, total });
  return isLate ? t("{progress}, overdue", { progress: text }) : text;
}

export const progressIn = ({ work }: ReportedPupil, id: string): Progress | undefined =>
  work.find(({ workId }) => workId === id);

/** Sorts those who have done least first. */
export function progressColumn<Row>(
  name: string,
  heading: string,
  of: (row: Row) => Progress | undefined,
): Column<Row> {
  const ifSet =
    <Value,>(get: (progress: Progress) => Value) =>
    (row: Row): Value | null => {
      const progress = of(row);
      return progress ? get(progress) : null;
    };
  return {
    name,
    heading,
    value: ifSet(progressText),
    rank: ifSet(({ state, done, total, isLate }) =>
      state === "none" ? -1 : state === "done" ? 3 - Number(isLate) : done / total,
    ),
    show: ifSet((progress) => (
      <span data-state={progress.state} class={progress.isLate && progress.state !== "done" ? "overdue" : ""}>
        {progressText(progress)}
      </span>
    )),
  };
}

export const wordsIn = ({ words }: ReportedPupil, workId?: string): TroubleWord[] =>
  words.filter((word) => !workId || word.workId === workId);

/** Words and lessons. With `work`, only what bears on it. */
export function stuckOn(pupil: ReportedPupil, work?: ReportedWork): string[] {
  const words = distinct(
    wordsIn(pupil, work?.id)
      .filter(({ isStuck }) => isStuck)
      .map(({ word }) => word),
  );
  const count = pupil.failedLessons;
  const isStuckInLearn = count >= STUCK_TRIES && (!work || work.kind === "lessons");
  return isStuckInLearn
    ? [...words, t("{count} lesson without a star|{count} lessons without a star", { count })]
    : words;
}

export const stuckColumn = (work?: ReportedWork): Column<ReportedPupil> =>
  textsColumn("stuck", t("Stuck on"), (pupil) => stuckOn(pupil, work));

/** As in "becos / becuase (because)". */
export function missesColumn(work: ReportedWork): Column<ReportedPupil> {
  const textOf = ({ word, wrongs }: TroubleWord): string =>
    wrongs.length > 0 ? `${wrongs.join(" / ")} (${word})` : `? (${word})`;
  return textsColumn("misses", work.kind === "spell" ? t("Misspellings") : t("Misreadings"), (pupil) =>
    wordsIn(pupil, work.id)
      .filter(({ misses }) => misses > 0)
      .map(textOf),
  );
}

export const unspokenWords = (pupils: ReportedPupil[], workId?: string): string[] =>
  distinct(
    ([] as TroubleWord[])
      .concat(...pupils.map((pupil) => wordsIn(pupil, workId)))
      .filter(({ isUnspoken }) => isUnspoken)
      .map(({ word }) => word),
  );

export const letterTexts = ({ weakLetters }: Pick<ClassReport, "weakLetters">): string[] =>
  weakLetters.map(({ letter, accuracy }) => `${letterText(letter)} ${percent(accuracy)}`);

/** The week's minutes, its speed on each kind of keys that anyone used, weak letters and the last day of play. */
export function figureColumns({ week, weeks }: ClassReport): Column<ReportedPupil>[] {
  const inWeek = (all: ClassReport["weeks"]): ClassReport["weeks"][number] | undefined =>
    all.find((each) => each.week === week);
  const figure = (
    name: string,
    heading: string,
    digits: number,
    value: (pupil: ReportedPupil) => number | null,
  ): Column<ReportedPupil> => ({
    name,
    heading,
    value,
    show: (pupil) => (value(pupil) === null ? null : decimal(value(pupil), digits)),
  });
  return [
    figure("minutes", t("Minutes"), 1, (pupil) => inWeek(pupil.weeks)?.minutes ?? null),
    ...KEY_KINDS.filter((keys) => inWeek(weeks)?.wordsPerMinute[keys] !== undefined).map((keys) =>
      figure(keys, speedHeading(keys), 1, (pupil) => inWeek(pupil.weeks)?.wordsPerMinute[keys] ?? null),
    ),
    textsColumn("weak", t("Weak letters"), letterTexts),
    {
      name: "last",
      heading: t("Last played"),
      value: ({ lastDay }) => lastDay ?? null,
      show: ({ lastDay }) => (lastDay ? dayText(lastDay) : null),
    },
  ];
}

type Missed = Pick<MissedWord, "word" | "activity" | "misses" | "wrongs">;

/** `between` stands after the word and how it was asked. */
export function wordColumns<Row extends Missed>(between: Column<Row>[]): Column<Row>[] {
  return [
    { name: "word", heading: t("Word"), value: ({ word }) => word, show: ({ word }) => <Typed texts={[word]} /> },
    {
      name: "activity",
      heading: t("Activity"),
      value: ({ activity }) => (activity === "spell" ? t("Spelling") : t("Reading")),
    },
    ...between,
    { name: "misses", heading: t("Misses"), value: ({ misses }) => misses },
    textsColumn("wrongs", t("Wrong answers"), ({ wrongs }) => wrongs),
  ];
}
