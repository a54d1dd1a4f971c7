import type { JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import { CLASS_LIMITS } from "../../../protocol/class-limits.ts";
import type { SchoolClass } from "../../../protocol/classes.ts";
import { sha256Hex } from "../../../protocol/seeds.ts";
import { randomId } from "../../../storage/player.ts";
import { useApp } from "../../../ui/context.ts";
import { Field, LanguageChoices } from "./fields.tsx";
import { useListInput, type Brought, type ListReader } from "./ListInput.tsx";
import { Typed } from "./report-columns.tsx";
import { ask } from "./requests.ts";
import { readRoster } from "./roster.ts";
import { TeacherForm } from "./TeacherScreen.tsx";
import { forgetDraft, useDraft } from "./use-draft.ts";

function rosterReader(room: number): ListReader {
  const limitText = t("A class can have at most 40 pupils.");
  return {
    label: t("Pupils' names, one on each line"),
    read: readRoster,
    countText: (count) => t("{count} pupil|{count} pupils", { count }),
    tooLargeText: t("That is over 1 MB, which is too large for a roster."),
    rules: {
      entriesIn: (text) => [text],
      keepsRepeats: true,
      repeatText: t("same name"),
      most: room,
      limitText,
      emptyText: t("No names were found. Paste them, one on each line."),
      excessText: (count) =>
        `${limitText} ${t("Leave out {count} name first.|Leave out {count} names first.", { count })}`,
    },
  };
}

/** A name keeps its id however the roster is edited, so a second try after a lost answer adds nobody twice. */
function withIds(seed: string, names: string[]): { id: string; name: string }[] {
  const tooLong = names.find(({ length }) => length > CLASS_LIMITS.nameCharacters);
  if (tooLong)
    throw new Error(
      t('"{text}…" is too long. A name can have {count} characters.', {
        text: tooLong.slice(0, 20),
        count: CLASS_LIMITS.nameCharacters,
      }),
    );
  return names.map((name, index) => {
    const namesakes = names.slice(0, index).filter((other) => other === name).length;
    return { id: sha256Hex(JSON.stringify([seed, name, namesakes])).slice(0, 32), name };
  });
}

/** Makes a class, or adds to `schoolClass`. */
export function RosterForm({ schoolClass }: { schoolClass?: SchoolClass }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const [draft, change] = useDraft(`roster ${schoolClass?.id}`, () => ({
    id: randomId(),
    name: "",
    language: app.settings.value.wordLanguage,
    roster: { source: "" } as Brought,
  }));
  const present = schoolClass?.pupils ?? [];
  const roster = useListInput(rosterReader(CLASS_LIMITS.pupils - present.length), draft.roster, (next) =>
    change({ roster: next }),
  );
  const known = (roster.selection?.words ?? []).filter((name) =>
    present.some((pupil) => pupil.name.toLowerCase() === name.toLowerCase()),
  );

  const save = async (): Promise<SchoolClass> => {
    const { id, language } = draft;
    const pupils = withIds(id, roster.entries());
    const saved = await (schoolClass
      ? ask(app, "POST /classes/:id/pupils", { id: schoolClass.id, pupils })
      : ask(app, "POST /classes", { id, name: draft.name.trim() || t("My class"), language, pupils }));
    forgetDraft();
    return saved;
  };
  const next = ({ id, pupils }: SchoolClass): void => {
    const added = pupils.filter((pupil) => !present.some((old) => old.id === pupil.id));
    router.replace(
      schoolClass
        ? { to: "teacher/cards", id, of: added.map((pupil) => pupil.id).join() }
        : { to: "teacher/class", id },
    );
  };
  return (
    <TeacherForm
      title={schoolClass ? t("Add pupils") : t("New class")}
      action={schoolClass ? t("Add pupils") : t("Make the class")}
      onSubmit={() => router.run(save, next)}
    >
      <div class="columns">
        <div>
          {!schoolClass && (
            <Field
              label={t("Name of the class")}
              value={draft.name}
              placeholder={t("My class")}
              onChange={(name) => change({ name })}
            />
          )}
          {roster.field}
          {!schoolClass && <LanguageChoices chosen={draft.language} onPress={(language) => change({ language })} />}
        </div>
        <div>
          {known.length > 0 && (
            <p class="refused" role="status">
              {t("These names are in the class already, and would be added as other pupils:")} <Typed texts={known} />
            </p>
          )}
          {roster.preview}
          <p class="dim">{t("Pupils see only first names, each with its own picture, so two may share a name.")}</p>
        </div>
      </div>
    </TeacherForm>
  );
}
