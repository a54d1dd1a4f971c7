import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import type { Family } from "../family.ts";
import { VoiceNote } from "../lists/VoiceNote.tsx";
import type { WordList } from "../stored/types.ts";
import { linkTo } from "./link.ts";
import { rich } from "../../../ui/rich.ts";
import { t } from "../../../platform/messages.ts";

/** A longer link makes a code too fine to scan from a screen. */
const LONGEST_QR_LINK = 1200;

function giveToAll(family: Family, { id }: WordList): void {
  for (const child of family.children.value) family.change({ options: { listId: id } }, child);
}

export function ListScreen({ family, opened }: { family: Family; opened: WordList }): JSX.Element {
  const list = family.lists.value.find(({ id }) => id === opened.id) ?? opened;
  const children = family.children.value;
  const players = children.filter(({ options }) => options.listId === list.id);
  const current = family.current.value;
  return (
    <Screen title={<bdi>{list.name}</bdi>}>
      <p role="status">
        {players.length > 0
          ? t("Played by {names}.", { names: players.map(({ name }) => name).join(", ") })
          : t("Nobody plays this list.")}
      </p>
      {current.options.listId !== list.id && (
        <Button onClick={() => family.change({ options: { listId: list.id } })}>
          {rich("Use for {name}", { name: <bdi>{current.name}</bdi> })}
        </Button>
      )}
      {children.length > Math.max(1, players.length) && (
        <Button onClick={() => giveToAll(family, list)}>{t("Use for every child")}</Button>
      )}
      <Link route={{ to: "hunt/edit-list", list: list.id }}>{t("Edit or rename")}</Link>
      <div class="pairs">
        <Link kind="half" route={{ to: "hunt/share", list: list.id }}>
          {t("Share")}
        </Link>
        <Link kind="half" route={{ to: "hunt/delete-list", list: list.id }}>
          {t("Delete")}
        </Link>
      </div>
      <VoiceNote
        family={family}
        words={list.words}
        isPrivate={!!list.isPrivate}
        onChange={(isPrivate) => family.changeList(list, { isPrivate })}
      />
      <p class="reader">{list.words.join(", ")}</p>
    </Screen>
  );
}

function QrPicture({ link }: { link: string }): JSX.Element | null {
  const { value: loaded } = useLoaded("qr", () => import("../../../ui/QrCode.tsx"));
  return loaded ? <loaded.QrCode link={link} kind="hunt-qr" /> : null;
}

export function ShareScreen({ list }: { list: WordList }): JSX.Element {
  // A packaged app has no address of its own that another device could open.
  const link = linkTo(list, __API_URL__ ? `${__API_URL__}/` : location.origin + location.pathname);
  const field = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useState("");
  const copy = (): void => {
    field.current!.select();
    // navigator.clipboard is missing on KaiOS, and on a school's server without HTTPS.
    setNews(document.execCommand("copy") ? t("Copied.") : t("Could not copy. The link is selected, to copy by hand."));
  };
  return (
    <Screen title={<bdi>{list.name}</bdi>} kind="sheet printable">
      {link.length <= LONGEST_QR_LINK ? (
        <QrPicture link={link} />
      ) : (
        <p>{t("Too long for a QR code. The link still works.")}</p>
      )}
      <div class="chips">
        <Button kind="chip" onClick={copy}>
          {t("Copy link")}
        </Button>
        <Button kind="chip" onClick={() => print()}>
          {t("Print")}
        </Button>
      </div>
      <p role="status">{news}</p>
      <label>
        {t("Link to {count} word|Link to {count} words", { count: list.words.length })}
        <textarea ref={field} rows={3} readOnly value={link} />
      </label>
      <p class="dim">{t("The words are in the link itself. Opening it does not send them to the server.")}</p>
    </Screen>
  );
}

/** Nothing is kept until a grown-up has seen the words. */
export function SharedList({ family, list }: { family: Family; list: Omit<WordList, "id"> }): JSX.Element {
  const { router } = family.app;
  const [isPrivate, setIsPrivate] = useState(true);
  const save = (isForAll: boolean) => (): void => {
    const saved = family.addList(list.name, list.words, isPrivate);
    if (isForAll) giveToAll(family, saved);
    router.replace({ to: "hunt" });
  };
  return (
    <Screen title={t("A shared word list")} left={{ label: t("Cancel"), key: "0", run: router.back }}>
      <h2>
        <bdi>{list.name}</bdi>: {t("{count} word|{count} words", { count: list.words.length })}
      </h2>
      <p class="reader" data-preview>
        {list.words.join(", ")}
      </p>
      <Button kind="primary" onClick={save(false)}>
        {rich("Save and use for {name}", { name: <bdi>{family.current.value.name}</bdi> })}
      </Button>
      {family.children.value.length > 1 && <Button onClick={save(true)}>{t("Save and use for every child")}</Button>}
      <VoiceNote family={family} words={list.words} isPrivate={isPrivate} onChange={setIsPrivate} />
    </Screen>
  );
}
