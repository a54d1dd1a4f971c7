import type { JSX } from "preact";
import { usedTiles } from "../../../core/hunt/writing.ts";
import { t } from "../../../platform/messages.ts";
import { useShell } from "../../../ui/context.ts";
import { letterText } from "../../../ui/letter-text.ts";
import { useKeyTaps } from "../../t9/use-key-taps.ts";
import type { Mission } from "../mission.ts";
import { Icon } from "../pictures.tsx";
import { Slate } from "./Slate.tsx";
import type { Writer } from "./writer.ts";
import { WritingKeys } from "./WritingKeys.tsx";

/** More tiles than this stand closer. */
const USUAL_TILES = 33;

const faceOf = (text: string): string => (text === " " ? "␣" : letterText(text));

function Tiles({ writer }: { writer: Writer }): JSX.Element {
  const used = writer.isBuilding ? usedTiles(writer.writing) : [];
  return (
    <>
      {writer.tiles.map((text, tile) => (
        <button
          key={tile}
          type="button"
          tabIndex={-1}
          class={used[tile] ? "used" : text === writer.dueLetter ? "due" : ""}
          data-tile={tile}
          aria-label={text === " " ? t("space") : undefined}
          aria-current={tile === writer.cursor}
        >
          {faceOf(text)}
        </button>
      ))}
    </>
  );
}

/** A phone's keys, with the letter that is coming round marked. */
function TapKeys({ writer }: { writer: Writer }): JSX.Element {
  return (
    <>
      {writer.keys.map((letters, index) => (
        <button
          key={index}
          type="button"
          tabIndex={-1}
          class={letters.includes(writer.dueLetter!) ? "due" : ""}
          data-digit={index + 1}
        >
          <b>{index + 1}</b>{" "}
          {letters.map((letter) =>
            letter === writer.pendingLetter ? <mark key={letter}>{faceOf(letter)}</mark> : faceOf(letter),
          )}
        </button>
      ))}
    </>
  );
}

/** The slate, over what a child writes with: a word's parts, letter tiles, or a picture of the phone's keys. */
export function WritingPanel({ mission, writer }: { mission: Mission; writer: Writer }): JSX.Element {
  const isKeypad = useShell().device.value === "keypad";
  void mission.revision.value;
  const pad = useKeyTaps(({ tile, digit, action }) => {
    mission.noteInput();
    if (!mission.isSettled) return;
    if (tile) writer.pressTile(Number(tile));
    else if (digit) writer.tapKey(Number(digit));
    else if (action === "erase") writer.erase();
    else mission.goOn();
  });
  const kind = writer.isBuilding
    ? "pieces"
    : isKeypad
      ? "phone"
      : writer.tiles.length > USUAL_TILES
        ? "letters many"
        : "letters";
  return (
    <div class="hunt-writing">
      <WritingKeys mission={mission} writer={writer} />
      <Slate mission={mission} writer={writer} />
      <div
        ref={pad}
        class={`hunt-tiles ${kind}${writer.isStudying ? " studying" : ""}`}
        role="group"
        aria-label={t("Letters")}
        aria-live="off"
        translate={false}
        lang={mission.language}
      >
        {kind === "phone" ? <TapKeys writer={writer} /> : <Tiles writer={writer} />}
        {!writer.isBuilding && (
          <>
            <button
              type="button"
              tabIndex={-1}
              class="go"
              disabled={!writer.isSpelling}
              aria-label={t("Check the word")}
            >
              <Icon name="hit" />
            </button>
            <button
              type="button"
              tabIndex={-1}
              class="erase"
              disabled={!writer.isSpelling}
              data-action="erase"
              aria-label={t("Erase")}
            >
              <Icon name="erase" />
            </button>
          </>
        )}
        {writer.isStudying && (
          <button type="button" tabIndex={-1} class="go cover" aria-label={t("Cover the word")}>
            <Icon name="shut" />
          </button>
        )}
      </div>
    </div>
  );
}
