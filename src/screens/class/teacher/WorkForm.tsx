import type { JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import { CLASS_LIMITS } from "../../../protocol/class-limits.ts";
import { daysAfter, takesList, weekOf } from "../../../protocol/class-progress.ts";
import type { SchoolClass, Work } from "../../../protocol/classes.ts";
import { isRealDay } from "../../../protocol/days.ts";
import { randomId } from "../../../storage/player.ts";
import { useApp } from "../../../ui/context.ts";
import { Choices, Field, toggled } from "./fields.tsx";
import { blankList, useNewList } from "./ListForms.tsx";
import { namesOf, Typed } from "./report-columns.tsx";
import { ask, today } from "./requests.ts";
import { TeacherForm } from "./TeacherScreen.tsx";
import { forgetDraft, useDraft } from "./use-draft.ts";

/** The newest lists. Any other is set from the table of lists. */
const LISTS_OFFERED = 6;

const KINDS: Record<Work["kind"], { label: string; about: string; usualAmount?: string }> = {
  spell: {
    label: t("Spell a list"),
    about: t("In Word Hunt, pupils hear each word and type it, until it is right without help."),
  },
  read: { label: t("Read a list"), about: t("In Word Hunt, pupils hear each word and find it among others.") },
  type: { label: t("Type a list"), about: t("In Learn, pupils see the words and type them.") },
  lessons: { label: t("Lessons"), about: t("Each pupil's next lessons in Learn."), usualAmount: "3" },
  sprint: { label: t("Sprints"), about: t("A Sprint is a timed test of typing speed."), usualAmount: "1" },
  minutes: { label: t("Minutes"), about: t("Time in any of the games that the class is allowed."), usualAmount: "15" },
};

const isDay = (text: string): boolean => /^2\d{3}-/.test(text) && isRealDay(text);

/** The first Friday after `day`. */
const fridayAfter = (day: string): string => daysAfter(weekOf(daysAfter(day, 3)), 4);

interface Props {
  schoolClass: SchoolClass;
  /** To change, instead of setting new work. */
  work?: Work;
  listId?: string;
}

export function WorkForm({ schoolClass, work, listId: given }: Props): JSX.Element {
  const app = useApp();
  const { router } = app;
  const { id, lists, pupils } = schoolClass;
  const [draft, keep] = useDraft(`work ${id} ${work?.id} ${given}`, () => ({
    workId: work?.id ?? randomId(),
    kind: work?.kind ?? "spell",
    /** Null for a new one. */
    listId: work?.listId ?? given ?? null,
    newList: blankList(schoolClass),
    amount: String(work?.amount ?? ""),
    fromDay: work?.fromDay ?? today(),
    dueDay: work?.dueDay ?? fridayAfter(today()),
    /** Null for the whole class. */
    pupilIds: work?.pupils ?? null,
  }));
  const change: typeof keep = (changes) => {
    app.notice.value = null;
    keep(changes);
  };
  const { workId, kind, listId, amount, fromDay, dueDay } = draft;
  const pupilIds = draft.pupilIds?.filter((each) => pupils.some((pupil) => pupil.id === each)) ?? null;
  const newList = useNewList(
    schoolClass,
    draft.newList,
    (next) => change({ newList: next }),
    isDay(fromDay) ? fromDay : undefined,
  );
  const offered = lists
    .filter(({ isDeleted }) => !isDeleted)
    .reverse()
    .slice(0, LISTS_OFFERED);
  const list = lists.find((each) => each.id === listId);
  if (list && !offered.includes(list)) offered.unshift(list);

  const save = async (): Promise<void> => {
    const count = Number(amount);
    if (!takesList(kind) && !(/^\s*\d+\s*$/.test(amount) && count >= 1 && count <= CLASS_LIMITS.amount))
      throw new Error(t("Give a whole number from 1 to {count}.", { count: CLASS_LIMITS.amount }));
    if (!isDay(fromDay) || !isDay(dueDay)) throw new Error(t("Give both days in full, as in {day}.", { day: today() }));
    if (dueDay < fromDay) throw new Error(t("Work cannot be due before its first day."));
    if (pupilIds?.length === 0) throw new Error(t("Choose at least one pupil."));
    if (takesList(kind) && listId === null) await newList.save();
    const subject = takesList(kind) ? { listId: listId ?? draft.newList.id } : { amount: count };
    await ask(app, "PUT /classes/:id/work/:workId", {
      id,
      workId,
      kind,
      fromDay,
      dueDay,
      pupils: pupilIds,
      ...subject,
    });
    forgetDraft();
  };
  // This week's report would not show work for another.
  const isThisWeeks = weekOf(today()) <= dueDay && fromDay <= daysAfter(weekOf(today()), 6);
  const next = (): void =>
    work || (isThisWeeks && !given) ? router.back() : router.replace({ to: "teacher/work", id, work: workId });

  const kinds = Object.keys(KINDS) as Work["kind"][];
  // Results are kept by the piece of work, so reading must not turn into spelling that nobody did.
  const isFixed = work && takesList(work.kind);
  return (
    <TeacherForm
      title={work ? t("Change the work") : t("Set work")}
      action={work ? t("Save") : t("Set the work")}
      onSubmit={() => router.run(save, next)}
    >
      <div class="columns">
        <div>
          <Choices
            label={t("What")}
            options={(work ? [kind] : kinds).map((each) => [each, KINDS[each].label] as const)}
            chosen={[kind]}
            onPress={(each) => each !== kind && change({ kind: each, amount: KINDS[each].usualAmount ?? "" })}
          />
          <p class="dim">{KINDS[kind].about}</p>
          {!takesList(kind) && (
            <Field label={t("How many")} type="tel" value={amount} onChange={(typed) => change({ amount: typed })} />
          )}
        </div>
        <div>
          <div class="days">
            <Field label={t("From")} type="date" value={fromDay} onChange={(day) => change({ fromDay: day })} />
            <Field label={t("Due")} type="date" value={dueDay} onChange={(day) => change({ dueDay: day })} />
          </div>
          <Choices
            label={t("For")}
            options={[
              [true, t("The whole class")],
              [false, t("Some pupils")],
            ]}
            chosen={[pupilIds === null]}
            onPress={(isAll) => change({ pupilIds: isAll ? null : (pupilIds ?? []) })}
          />
        </div>
      </div>
      {pupilIds && (
        <Choices
          label={t("{count} pupil|{count} pupils", { count: pupilIds.length })}
          options={pupils.map((pupil) => [pupil.id, <bdi key={pupil.id}>{namesOf(pupils)(pupil)}</bdi>] as const)}
          chosen={pupilIds}
          onPress={(pupilId) => change({ pupilIds: toggled(pupilIds, pupilId) })}
        />
      )}
      {takesList(kind) && offered.length > 0 && (
        <Choices<string | null>
          label={t("List")}
          options={
            isFixed
              ? [[listId, list?.name]]
              : [[null, t("New list")], ...offered.map((each) => [each.id, each.name] as const)]
          }
          chosen={[listId]}
          onPress={(each) => change({ listId: each })}
        />
      )}
      {takesList(kind) && listId === null && newList.fields}
      {takesList(kind) && list && (
        <p>
          <Typed texts={list.words} />
        </p>
      )}
    </TeacherForm>
  );
}
