import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IS_KAIOS } from "../platform/device.ts";
import type { KeyName } from "../platform/keys.ts";
import { usePlace, useShell } from "./context.ts";
import { findControl, focusablesIn, focusAndReveal, focusedSpot, stepFocus, stepRow, type FocusSpot } from "./focus.ts";
import { useKeys } from "./use-keys.ts";
import { useQuestionGuard } from "./use-question-guard.ts";
import { Key } from "./Key.tsx";
import { Notices } from "./Notices.tsx";
import { t } from "../platform/messages.ts";

const APP_NAME = "T9 Wizard"; // not a message

export interface SoftKey {
  label: string;
  /** A keypad key that does the same, shown beside the label. */
  key?: KeyName;
  run(): void;
}

interface Props {
  title: ComponentChildren;
  kind?: string;
  /** The press that opens a question cannot answer it. A screen of the plain kind "dialog" is one unless it says not. */
  isQuestion?: boolean;
  /** The address of a picture to stand above the title. */
  art?: string | JSX.Element | null;
  children: ComponentChildren;
  /** "Back" unless given; null for none. */
  left?: SoftKey | null;
  right?: SoftKey;
  keys?: Partial<Record<KeyName, () => void>>;
  /** For 0, Escape, Backspace and the red key. Leaves the screen unless given. */
  onBack?(): void;
}

function SoftKeyButton({ softKey }: { softKey: SoftKey | null | undefined }): JSX.Element {
  if (!softKey) return <span />;
  return (
    <button type="button" onClick={softKey.run}>
      <Key name={softKey.key} />
      {softKey.label}
    </button>
  );
}

/** A page of the interface: a heading, a body that scrolls, soft keys, and real focus moved by the arrows. */
export function Screen(props: Props): JSX.Element {
  const { title, kind = "sheet", isQuestion = kind === "dialog", art, children, left, right, keys, onBack } = props;
  const { router } = useShell();
  const root = useRef<HTMLElement>(null);
  const { memory } = usePlace();
  const back = onBack ?? router.back;
  const leftKey = left === undefined ? { label: t("Back"), key: "0" as const, run: back } : left;

  useQuestionGuard(root, isQuestion);
  useKeys(({ name }) => {
    const page = root.current!;
    const usual: Props["keys"] = {
      up: () => stepRow(page, -1),
      down: () => stepRow(page, 1),
      left: () => stepFocus(page, -1),
      right: () => stepFocus(page, 1),
      // On a form it may be meant for a field, and would throw away what is typed.
      0: page.querySelector("textarea, input:not([type=range])") ? undefined : back,
      escape: back,
      back,
      softLeft: leftKey?.run,
      softRight: right?.run,
    };
    const action = keys?.[name] ?? [leftKey, right].find((softKey) => softKey?.key === name)?.run ?? usual[name];
    action?.();
    return action !== undefined;
  });

  function placeFocus(): void {
    const page = root.current!;
    const isFocusPlaced =
      page.contains(document.activeElement) && (memory.has("focus") || !document.activeElement!.closest(".softkeys"));
    if (isFocusPlaced) return;
    const all = focusablesIn(page);
    const remembered = findControl(all, memory.get("focus") as FocusSpot | undefined);
    if (remembered) return focusAndReveal(remembered);
    // A screen opens at its top, wherever its first control is.
    const body = page.querySelector(".body")!;
    (page.querySelector<HTMLElement>("[data-first]") ?? all[0])?.focus();
    body.scrollTop = 0;
  }

  // After every render, since the focused control may have gone, or the first may only now have loaded.
  useLayoutEffect(placeFocus);
  // A part of the screen can also render by itself.
  useLayoutEffect(() => {
    const observer = new window.MutationObserver(() => document.activeElement === document.body && placeFocus());
    observer.observe(root.current!, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);

  // For tabs, the browser's history, and screen readers.
  useLayoutEffect(() => {
    const heading = root.current!.querySelector("h1")!.textContent;
    document.title = heading.toUpperCase() === APP_NAME.toUpperCase() ? APP_NAME : `${heading} · ${APP_NAME}`;
    return () => void (document.title = APP_NAME);
  }, [title]);

  const remember = (): void => {
    if (!document.activeElement?.closest(".softkeys")) memory.set("focus", focusedSpot(root.current!));
  };

  return (
    <main
      ref={root}
      class={`screen ${kind}`}
      aria-labelledby="title"
      onKeyDownCapture={remember}
      onClickCapture={remember}
    >
      <div class={art ? "frame pictured" : "frame"}>
        {typeof art === "string" ? <img class="scene" src={art} alt="" /> : art}
        <h1 id="title">{title}</h1>
        <Notices />
        <div class="body">{children}</div>
        <div class="softkeys">
          <SoftKeyButton softKey={leftKey} />
          {IS_KAIOS && <b>{t("SELECT")}</b>}
          <SoftKeyButton softKey={right} />
        </div>
      </div>
    </main>
  );
}
