import type { JSX } from "preact";
import type { LanguageCode } from "../../../core/languages/registry.ts";
import { messageOf } from "../../../platform/failures.ts";
import { t } from "../../../platform/messages.ts";
import { CLASS_LIMITS } from "../../../protocol/class-limits.ts";
import { weekOf } from "../../../protocol/class-progress.ts";
import type { ClassList, SchoolClass } from "../../../protocol/classes.ts";
import { randomId } from "../../../storage/player.ts";
import { useApp } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { editedWords } from "../../../ui/lists/edited-words.ts";
import { NO_WORDS, WORD_RULES } from "../../../ui/lists/pieces.ts";
import { readingsOf } from "../../../ui/lists/readings.ts";
import { ClassFrame } from "./ClassFrame.tsx";
import { DataTable } from "./DataTable.tsx";
import { Field, LanguageChoices } from "./fields.tsx";
import { useListInput, type Brought, type ListReader } from "./ListInput.tsx";
import { Opener, textsColumn } from "./report-columns.tsx";
import { weekText } from "./ReportHead.tsx";
import { ask, today } from "./requests.ts";
import { Sentences, sentencesFor, type SentencePairs } from "./Sentences.tsx";
import { TeacherForm, type OpenClass } from "./TeacherScreen.tsx";
import { forgetDraft, useDraft } from "./use-draft.ts";

const limitText = t("A list may have {count} words", { count: CLASS_LIMITS.listWords });
const excessText = (count: number): string => `${limitText}. ${WORD_RULES.excessText(count)}`;
const countText = (count: number): string => t("{count} word|{count} words", { count });

const WORD_READER: ListReader = {
  label: t("Words, one on each line"),
  rules: { ...WORD_RULES, most: CLASS_LIMITS.listWords, limitText, excessText, emptyText: NO_WORDS },
  read: (source) => ({ readings: readingsOf(source), isLikely: false }),
  countText,
  tooLargeText: t("The text is over 1 MB, which is too large for a word list."),
};

export interface NewList {
  id: string;
  name: string;
  language: LanguageCode;
  brought: Brought;
  sentences: SentencePairs;
}

export function blankList({ language }: SchoolClass): NewList {
  return { id: randomId(), name: "", language, brought: { source: "" }, sentences: [] };
}

/** After the week of `day`, and numbered if that week has a list already. */
function usualName({ lists }: SchoolClass, day: string, id: string): string {
  const first = weekText(weekOf(day));
  let name = first;
  for (let copy = 2; lists.some((list) => list.name === name && list.id !== id); copy++) name = `${first} (${copy})`;
  return name;
}

/** The fields of a new list, on its own form or within the form that sets work. */
export function useNewList(
  schoolClass: SchoolClass,
  list: NewList,
  onChange: (next: NewList) => void,
  day = today(),
): { fields: JSX.Element; save(): Promise<SchoolClass> } {
  const app = useApp();
  const { id: listId, language, sentences } = list;
  const input = useListInput(WORD_READER, list.brought, (brought) => onChange({ ...list, brought }));
  const placeholder = usualName(schoolClass, day, listId);
  const save = async (): Promise<SchoolClass> => {
    const words = input.entries();
    const name = list.name.trim() || placeholder;
    const body = { id: schoolClass.id, listId, name, language, words, sentences: sentencesFor(words, sentences) };
    return ask(app, "PUT /classes/:id/lists/:listId", body);
  };
  const fields = (
    <div class="columns">
      <div>
        {input.field}
        <Field
          label={t("Name of the list")}
          value={list.name}
          placeholder={placeholder}
          onChange={(name) => onChange({ ...list, name })}
        />
        <LanguageChoices chosen={language} onPress={(code) => onChange({ ...list, language: code })} />
      </div>
      <div>
        {input.preview}
        <Sentences
          words={input.selection?.words ?? []}
          language={language}
          pairs={sentences}
          onChange={(pairs) => onChange({ ...list, sentences: pairs })}
        />
      </div>
    </div>
  );
  return { fields, save };
}

export function NewListForm({ schoolClass }: { schoolClass: SchoolClass }): JSX.Element {
  const { router } = useApp();
  const [list, change] = useDraft(`list ${schoolClass.id}`, () => blankList(schoolClass));
  const { fields, save } = useNewList(schoolClass, list, change);
  return (
    <TeacherForm
      title={t("New list")}
      action={t("Save")}
      onSubmit={() => router.run(() => save().then(forgetDraft), router.back)}
    >
      {fields}
    </TeacherForm>
  );
}

function readEdited(text: string, before: string[]): { words: string[]; fault?: string } {
  try {
    const words = editedWords(text, before);
    const excess = words.length - CLASS_LIMITS.listWords;
    return { words, fault: excess > 0 ? excessText(excess) : undefined };
  } catch (error) {
    return { words: [], fault: messageOf(error) };
  }
}

export function EditList({
  schoolClass: { id, work },
  list,
}: {
  schoolClass: SchoolClass;
  list: ClassList;
}): JSX.Element {
  const app = useApp();
  const { router } = app;
  const [{ name, language, text, sentences }, change] = useDraft(`list ${list.id}`, () => ({
    name: list.name,
    language: list.language,
    text: list.words.join("\n"),
    sentences: Object.entries(list.sentences),
  }));
  const { words, fault } = readEdited(text, list.words);
  const save = async (): Promise<void> => {
    if (fault) throw new Error(fault);
    await ask(app, "PUT /classes/:id/lists/:listId", {
      id,
      listId: list.id,
      name,
      language,
      words,
      sentences: sentencesFor(words, sentences),
    });
    forgetDraft();
  };
  return (
    <TeacherForm title={t("Edit the list")} action={t("Save")} onSubmit={() => router.run(save, router.back)}>
      {list.isDeleted && <p class="refused">{t("This list was deleted. Saving it brings it back.")}</p>}
      <div class="columns">
        <div>
          <label>
            {WORD_READER.label}
            <textarea
              rows={10}
              value={text}
              dir="auto"
              autocapitalize="off"
              onInput={(event) => change({ text: event.currentTarget.value })}
            />
          </label>
          <Field label={t("Name of the list")} value={name} onChange={(typed) => change({ name: typed })} />
          <LanguageChoices chosen={language} onPress={(code) => change({ language: code })} />
        </div>
        <div>
          <p role="status" class={fault ? "refused" : ""}>
            {fault ?? countText(words.length)}
          </p>
          {work.some(({ listId }) => listId === list.id) && (
            <p class="dim">
              {t("Work on this list changes with it. A pupil who has finished must do any new word too.")}
            </p>
          )}
          <Sentences
            words={words}
            language={language}
            pairs={sentences}
            onChange={(pairs) => change({ sentences: pairs })}
          />
        </div>
      </div>
    </TeacherForm>
  );
}

export function ListsTab(open: OpenClass): JSX.Element {
  const { id, name, lists } = open.schoolClass;
  const actions = (list: ClassList): JSX.Element => (
    <div class="chips">
      <Link kind="chip" name={`set ${list.id}`} route={{ to: "teacher/set", id, list: list.id }}>
        {t("Set as work")}
      </Link>
      <Link kind="chip" name={`delete ${list.id}`} route={{ to: "teacher/confirm", id, change: "list", of: list.id }}>
        {t("Delete")}
      </Link>
    </div>
  );
  return (
    <ClassFrame {...open}>
      <DataTable<ClassList>
        name="lists"
        title={t("Word lists")}
        fileName={name}
        rows={lists.filter(({ isDeleted }) => !isDeleted).reverse()}
        columns={[
          {
            name: "list",
            heading: t("Name"),
            value: (list) => list.name,
            show: (list) => <Opener route={{ to: "teacher/list", id, list: list.id }} text={list.name} />,
          },
          textsColumn("words", t("Words"), ({ words }) => words),
        ]}
        actions={actions}
        button={
          <Link kind="chip" route={{ to: "teacher/list", id }}>
            {t("New list")}
          </Link>
        }
        keyOf={(list) => list.id}
        empty={t("The class has no lists.")}
        firstRows={30}
      />
    </ClassFrame>
  );
}
