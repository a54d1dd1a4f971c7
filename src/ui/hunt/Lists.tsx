import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { decodeList, findWords, MAX_LIST_BYTES, type WordColumn } from "../../storage/word-list-file.ts";
import { Button } from "../components/Button.tsx";
import { Confirm } from "../components/Confirm.tsx";
import { FileButton } from "../components/FileButton.tsx";
import { Form } from "../components/Form.tsx";
import { counted } from "../components/format.ts";
import { Screen } from "../components/Screen.tsx";
import { useRemembered } from "../shell/shell.ts";
import type { Family } from "./family.ts";

const MAX_LIST_NAME = 16;

function Preview({
  family,
  columns,
  suggestedName,
  onSaved,
}: {
  family: Family;
  columns: WordColumn[];
  suggestedName: string;
  onSaved(): void;
}): JSX.Element {
  const { nav } = family.app;
  const [column, setColumn] = useState(columns.length === 1 ? columns[0] : undefined);
  const field = useRef<HTMLInputElement>(null);
  if (!column) {
    return (
      <Screen title="Which column holds the words?">
        {columns.map((each, index) => (
          <Button key={index} onClick={() => setColumn(each)} detail={each.words.slice(0, 4).join(", ")}>
            {each.name}
          </Button>
        ))}
      </Screen>
    );
  }
  const save = (): void => {
    family.addList(field.current!.value.trim() || suggestedName, column.words);
    nav.pop();
    onSaved();
  };
  return (
    <Screen
      title={`Preview: ${counted(column.words.length, "word")}`}
      left={{ label: "Cancel", run: nav.pop }}
      right={{ label: "Save", run: save }}
    >
      <p class="reader" data-preview>
        {column.words.join(", ")}
      </p>
      {column.leftOut.length > 0 && <p class="dim">Left out: {column.leftOut.slice(0, 20).join("; ")}</p>}
      <Form action="Save and use this list" onSubmit={save}>
        <label>
          List name
          <input ref={field} maxLength={MAX_LIST_NAME} placeholder={suggestedName} />
        </label>
      </Form>
    </Screen>
  );
}

export function Lists({ family }: { family: Family }): JSX.Element {
  const { nav } = family.app;
  const lists = family.lists.value;
  // An object, so that saving can empty it while the preview is on top.
  const [draft] = useRemembered("draft", { text: "" });
  const preview = (text: string, name: string): void =>
    nav.push(
      <Preview
        family={family}
        columns={findWords(text)}
        suggestedName={name.slice(0, MAX_LIST_NAME)}
        onSaved={() => (draft.text = "")}
      />,
    );
  const previewPasted = (): void => nav.run(async () => preview(draft.text, `List ${lists.length + 1}`));

  return (
    <Screen
      title="Own word lists"
      left={{ label: "Back", run: nav.pop }}
      right={{ label: "Preview", run: previewPasted }}
    >
      <FileButton
        label="Open a file"
        detail="Text or CSV"
        maxBytes={MAX_LIST_BYTES}
        onFile={async (bytes, name) => preview(decodeList(bytes), name.replace(/\.\w+$/, ""))}
      />
      <label>
        Or paste or type words
        <textarea
          rows={3}
          maxLength={MAX_LIST_BYTES}
          value={draft.text}
          onInput={(event) => (draft.text = event.currentTarget.value)}
        />
      </label>
      <Button onClick={previewPasted}>Preview these words</Button>
      {lists.map(({ id, name, words }) => (
        <Button
          key={id}
          detail={`${counted(words.length, "word")}; delete`}
          onClick={() =>
            nav.push(
              <Confirm
                title="Delete this list?"
                question={`${name}: ${words.slice(0, 12).join(", ")}`}
                no="Keep it"
                yes="Yes, delete"
                onYes={() => (family.removeList(id), nav.pop())}
              />,
            )
          }
        >
          <bdi>{name}</bdi>
        </Button>
      ))}
    </Screen>
  );
}
