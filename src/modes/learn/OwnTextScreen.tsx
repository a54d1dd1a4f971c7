import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { MAX_TEXT_BYTES, typableText, type Untypable } from "../../core/learn/own-text.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { FileButton } from "../../ui/FileButton.tsx";
import { Form } from "../../ui/Form.tsx";
import { letterText } from "../../ui/letter-text.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { readPasted, readTextFile, TEXT_KEY, type OwnText } from "./own-text.ts";
import type { Study } from "./study.ts";
import { layoutText } from "./texts.ts";

const WORDS_SHOWN = 12;

/** One that shows nothing goes by its number. */
function characterName(character: string): string {
  // eslint-disable-next-line no-control-regex -- it finds control characters
  if (!/[\x00-\x1f\x7f-\x9f\ue000-\uf8ff]|[\u0300-\u036f]|[\ufe00-\ufe0f]/.test(character))
    return letterText(character);
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}

function faultText({ character, count, standIn }: Untypable): string {
  return `${characterName(character)}${standIn && `\u00a0→\u00a0${standIn}`}\u00a0(${count})`;
}

function Faults({ title, faults }: { title: string; faults: Untypable[] }): JSX.Element | null {
  if (faults.length === 0) return null;
  return (
    <p data-untypable={faults.map(({ character }) => character).join("")}>
      {title} <em translate={false}>{faults.map(faultText).join(", ")}</em>
    </p>
  );
}

function Brought({ own, study }: { own: OwnText; study: Study }): JSX.Element {
  const { words, untypable } = useMemo(() => typableText(study.course.curriculum, own.text), [own.text]);
  const place = own.typedWords % words.length || 0;
  return (
    <>
      <p class="passage" translate={false}>
        {words.slice(place, place + WORDS_SHOWN).join(" ")}
        {place + WORDS_SHOWN < words.length && " …"}
      </p>
      {untypable.length > 0 && <p class="dim">{layoutText(study)}</p>}
      <Faults
        title={t("These keys cannot type, and so replace:")}
        faults={untypable.filter(({ standIn }) => standIn)}
      />
      <Faults
        title={t("These keys cannot type, and so leave out:")}
        faults={untypable.filter(({ standIn }) => !standIn)}
      />
      {words.length > 0 ? (
        <Link
          kind="primary"
          name="type"
          route={{ to: "play", mode: "learn", step: "text" }}
          detail={t("Word {place} of {count}", { place: place + 1, count: words.length })}
        >
          {t("Type this text")}
        </Link>
      ) : (
        <p class="refused">{t("Nothing in it can be typed. Choose its language under Words to type.")}</p>
      )}
    </>
  );
}

export function OwnTextScreen({ study }: { study: Study }): JSX.Element {
  const { router, store } = useApp();
  const field = useRef<HTMLTextAreaElement>(null);
  const { value: own } = useLoaded("text", () => store.get<OwnText>(TEXT_KEY), { watch: [TEXT_KEY] });
  async function keep(text: string): Promise<undefined> {
    await store.put(TEXT_KEY, { text, typedWords: 0 } satisfies OwnText);
    // What became of its characters is at the top.
    field.current?.closest(".body")?.scrollTo(0, 0);
    return undefined;
  }
  const paste = (): void =>
    router.run(
      async () => keep(readPasted(field.current!.value)),
      () => (field.current!.value = ""),
    );
  return (
    <Screen title={t("Your own text")} left={{ label: t("Back"), run: router.back }}>
      {own && <Brought own={own} study={study} />}
      <FileButton
        label={t("Open a text file")}
        detail={t("A text or a word list, of up to 100 KB")}
        maxBytes={MAX_TEXT_BYTES}
        passesStart
        onFile={async (bytes) => keep(await readTextFile(bytes))}
      />
      <Form action={t("Use this text")} onSubmit={paste}>
        <label>
          {t("Or paste it here")}
          <textarea ref={field} rows={3} autocapitalize="off" />
        </label>
      </Form>
      {own && <Button onClick={() => router.run(() => store.remove(TEXT_KEY))}>{t("Forget this text")}</Button>}
      <p class="dim">{t("The parts that you type are kept in your history, and in your account if you have one.")}</p>
    </Screen>
  );
}
