import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { FormScreen } from "../../../ui/FormScreen.tsx";
import type { Family } from "../family.ts";
import type { WordList } from "../stored/types.ts";
import { MAX_LIST_NAME } from "./draft.ts";
import { editedWords } from "../../../ui/lists/edited-words.ts";
import { t } from "../../../platform/messages.ts";

export function EditList({ family, list }: { family: Family; list: WordList }): JSX.Element {
  const { router } = family.app;
  const nameField = useRef<HTMLInputElement>(null);
  const wordsField = useRef<HTMLTextAreaElement>(null);
  const save = async (): Promise<void> => {
    const name = nameField.current!.value.trim() || list.name;
    const words = editedWords(wordsField.current!.value, list.words);
    // Only what was changed here, so that it undoes nothing that another tab has set.
    if (name !== list.name) family.changeList(list, { name });
    if (words.join("\n") !== list.words.join("\n")) family.changeList(list, { words });
  };
  return (
    <FormScreen title={t("Edit the list")} action={t("Save")} onSubmit={() => router.run(save, router.back)}>
      <label>
        {t("List name")}
        <input
          ref={nameField}
          dir="auto"
          maxLength={Math.max(MAX_LIST_NAME, list.name.length)}
          defaultValue={list.name}
        />
      </label>
      <label>
        {t("Words")}
        <textarea ref={wordsField} rows={6} autocapitalize="off" defaultValue={list.words.join("\n")} />
      </label>
    </FormScreen>
  );
}
