import { readKey } from "./keys.ts";
import { noteKey } from "./seen-keys.ts";
import type { TypedText } from "./typed-text.ts";

/** A game that is typed into. */
export interface TextSink {
  /** Capitals, accents, punctuation, digits and spaces, as they were typed. */
  type(typed: TypedText): void;
  /** Backspace. */
  erase?(): void;
  /** Ctrl+Backspace. Without it, each character that stood is erased. */
  eraseWord?(): void;
  /** What stands typed in the current word. A phone's keyboard can erase only what it finds in the field. */
  standing?(): string;
  /** Whether a key that would type is a command here, and goes to the screen. Keys that type nothing always do. */
  isCommand?(event: KeyboardEvent): boolean;
}

// prettier-ignore
const US_PUNCTUATION: Record<string, string | undefined> = {
  Backquote: "`~", BracketLeft: "[{", BracketRight: "]}", Semicolon: ";:", Quote: `'"`, Comma: ",<", Period: ".>", Slash: "/?",
};
/** A dead key shows its accent while it waits for the next key. */
const WAITING_ACCENT = /[`´^ˆ~˜¨'"¸]$/;

function latinOf({ code, shiftKey }: KeyboardEvent): string | null {
  const both = /^Key[A-Z]$/.test(code) ? code.charAt(3).toLowerCase() + code.charAt(3) : US_PUNCTUATION[code];
  return both?.charAt(Number(shiftKey)) ?? null;
}

/** The names of keys are words in ASCII. Dead keys and input methods go by names too, and type a moment later. */
function mayType({ key }: KeyboardEvent): boolean {
  return !/^\w\w/.test(key) || /^(Dead|Process|Unidentified|Backspace)$/.test(key);
}

/**
 * Reads text from the changes to an unseen field, and returns the way to stop. `keydown` does not tell the text:
 * Android sends none, a dead key joins two presses, and for InScript's Shift+3 Chromium on Windows reports "3".
 */
export function readText(field: HTMLInputElement, sink: TextSink): () => void {
  let passedOn = "";
  let lastKey: KeyboardEvent | null = null;
  function reset(): void {
    passedOn = sink.standing?.() ?? "";
    if (field.value !== passedOn) field.value = passedOn;
  }

  function onInput(event: Event): void {
    const { isComposing, inputType } = event as InputEvent;
    const text = (isComposing ? field.value.replace(WAITING_ACCENT, "") : field.value).normalize("NFC");
    let shared = 0;
    while (shared < passedOn.length && passedOn[shared] === text[shared]) shared++;
    if (inputType === "deleteWordBackward" && sink.eraseWord) sink.eraseWord();
    else for (let erased = shared; erased < passedOn.length; erased++) sink.erase?.();
    const added = text.slice(shared);
    const key = lastKey;
    lastKey = null;
    if (key?.key === added && key.code && !key.shiftKey && !key.altKey && added !== " ")
      noteKey(key.code, added.toLowerCase());
    if (added)
      sink.type({ text: added, digit: key && (readKey(key, false)?.digit ?? null), latin: key && latinOf(key) });
    // Changing the value would cut a composition short.
    if (isComposing) passedOn = text;
    else reset();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isBackspace = event.key === "Backspace";
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey && !isBackspace);
    if (isShortcut || !(event.isComposing || mayType(event)) || sink.isCommand?.(event)) return;
    if (event.target !== field) {
      // A button that has the focus keeps its Space. Any other key's text follows the focus here.
      if (!event.isTrusted || event.key === " ") return;
      field.focus();
    }
    event.stopPropagation();
    lastKey = event;
    if (event.isComposing) return;
    reset();
    field.setSelectionRange(passedOn.length, passedOn.length);
    // A held key types once. Held Backspace goes on erasing.
    if (event.repeat && !isBackspace) event.preventDefault();
    if (!isBackspace || passedOn !== "") return;
    // An empty field reports no change.
    event.preventDefault();
    if (event.ctrlKey && sink.eraseWord) sink.eraseWord();
    else sink.erase?.();
  }

  reset();
  for (const type of ["input", "compositionend"]) field.addEventListener(type, onInput);
  for (const type of ["paste", "drop"]) field.addEventListener(type, (event) => event.preventDefault());
  addEventListener("keydown", onKeyDown, true);
  return () => removeEventListener("keydown", onKeyDown, true);
}
