import type { JSX } from "preact";
import type { Route } from "../../../app/route.ts";
import { Button } from "../../../ui/Button.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import type { Family } from "../family.ts";
import { MAX_LIST_NAME } from "./draft.ts";
import { refuseJsonRecords } from "../../../ui/lists/file-forms.ts";
import { MAX_LIST_BYTES, openFile } from "../../../ui/lists/open-file.ts";
import { NO_WORDS } from "../../../ui/lists/pieces.ts";
import { isBlank, type Source } from "../../../ui/lists/readings.ts";
import { t } from "../../../platform/messages.ts";

export function Lists({ family }: { family: Family }): JSX.Element {
  const { router } = family.app;
  const lists = family.lists.value;
  const draft = (source: Source, name: string): Route => {
    // The box has no `maxLength`, which would cut a long paste short without a word.
    if (source.length > MAX_LIST_BYTES)
      throw new Error(t("The text is over 1 MB, which is too large for a word list."));
    if (isBlank(source)) throw new Error(NO_WORDS);
    family.setDraft({
      source,
      suggestedName: name.slice(0, MAX_LIST_NAME).trim() || t("List {number}", { number: lists.length + 1 }),
    });
    return { to: "hunt/preview" };
  };
  const previewPasted = (): void =>
    router.run(
      async () => (refuseJsonRecords(family.pasted), draft(family.pasted, "")),
      (route) => router.go(route),
    );

  return (
    <Screen
      title={t("Own word lists")}
      left={{ label: t("Back"), run: router.back }}
      right={{ label: t("Preview"), run: previewPasted }}
    >
      <FileButton
        label={t("Open a file")}
        detail={t("Text, CSV or Excel")}
        maxBytes={MAX_LIST_BYTES}
        passesStart
        onFile={async (bytes, name) => draft(await openFile(bytes), name.replace(/\.\w+$/, ""))}
      />
      <label>
        {t("Or paste or type words")}
        <textarea rows={3} value={family.pasted} onInput={(event) => (family.pasted = event.currentTarget.value)} />
      </label>
      <Button onClick={previewPasted}>{t("Preview these words")}</Button>
      {lists.map(({ id, name, words }) => (
        <Link
          key={id}
          detail={t("{count} word|{count} words", { count: words.length })}
          route={{ to: "hunt/list", list: id }}
        >
          <bdi>{name}</bdi>
        </Link>
      ))}
    </Screen>
  );
}
