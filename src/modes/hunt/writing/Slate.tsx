import type { JSX } from "preact";
import { piecesAround } from "../../../core/hunt/spelling.ts";
import { isShowing } from "../../../core/hunt/state.ts";
import { duePart } from "../../../core/hunt/writing.ts";
import { syllablesOf } from "../../../core/languages/syllables.ts";
import { t } from "../../../platform/messages.ts";
import { Compared } from "../Cards.tsx";
import type { Mission } from "../mission.ts";
import { Icon } from "../pictures.tsx";
import { WordPicture } from "../WordPicture.tsx";
import type { Writer } from "./writer.ts";

const GAP = "____";
/** Scripts whose letters join or run leftwards, and so cannot stand in boxes. */
const JOINED = /[\u0590-\u08ff\u0980-\u1cff]/;

interface Props {
  mission: Mission;
  writer: Writer;
}

/** The word's parts, each with the colour of its slot. */
function Parts({ parts }: { parts: string[] }): JSX.Element {
  return (
    <bdi class="parts">
      {parts.map((part, index) => (
        <span key={index}>{part}</span>
      ))}
    </bdi>
  );
}

function PartSlots({ writer: { writing } }: { writer: Writer }): JSX.Element {
  const due = duePart(writing).index;
  let start = 0;
  return (
    <bdi class="slots parts">
      {writing.parts.map((part, index) => (
        <span
          key={index}
          class={index === due ? "due" : ""}
          style={{ minWidth: `${0.5 + 0.45 * syllablesOf(part).length}em` }}
        >
          {writing.text.slice(start, (start += part.length))}
        </span>
      ))}
    </bdi>
  );
}

/** What stands, and as many empty slots as the help allows: the word's length, or just the next. */
function LetterSlots({ writer }: { writer: Writer }): JSX.Element {
  const { word, writing, pendingLetter } = writer;
  const letters = syllablesOf(word);
  const typed = syllablesOf(writing.text + pendingLetter);
  const due = typed.length - Number(pendingLetter !== "");
  const count = Math.max(typed.length, writing.help === "none" && writer.isSpelling ? due + 1 : letters.length);
  return (
    <bdi class="slots">
      {Array.from({ length: count }, (_, index) => (
        <span key={index} class={index === due ? "due" : ""}>
          {typed[index] ?? (index === writing.toldLetter && writer.isSpelling && <em>{letters[index]}</em>)}
        </span>
      ))}
    </bdi>
  );
}

/** What the child is to copy, if anything: the word, and after a miss their own spelling beside it. */
function Model({ mission, writer }: Props): JSX.Element | null {
  const { word, writing } = writer;
  if (writer.isBuilding) return <Parts parts={writing.parts} />;
  if (writer.isStudying) return <bdi>{word}</bdi>;
  if (!writer.isRetyping) return null;
  const { rounds } = mission.state;
  const misspelling = rounds[rounds.length - 1]!.picked!;
  return (
    <>
      <small>
        <Icon name="miss" label={t("You wrote")} /> <Compared word={misspelling} other={word} />
      </small>{" "}
      <b>
        <Icon name="hit" label={t("The word was")} /> <Compared word={word} other={misspelling} />
      </b>
    </>
  );
}

/** The card on which a word is shown and written. */
export function Slate({ mission, writer }: Props): JSX.Element {
  const { word, writing } = writer;
  const isWhole = isShowing(mission.state) && !writer.isRetyping;
  const sentence = writer.isSpelling ? mission.sentenceOf(word) : undefined;
  // With no help, even the letters' size must not tell the word's length.
  const length =
    writing.help === "none" && writer.isSpelling ? writing.text.length : Math.max(word.length, writing.text.length);
  return (
    <div
      class={`hunt-slate${isWhole ? " whole" : ""}${JOINED.test(word) ? " joined" : ""}`}
      style={{ "--letters": Math.min(14, Math.max(6, length)) }}
      translate={false}
      lang={mission.language}
    >
      <WordPicture word={word} language={mission.language} />
      <div class="lines">
        {sentence && <p dir="auto">{writing.isShown ? sentence : piecesAround(sentence, word).join(GAP)}</p>}
        <div class="model">{isWhole ? <bdi>{word}</bdi> : <Model mission={mission} writer={writer} />}</div>
        {!isWhole && !writer.isStudying && (
          <div key={mission.refusals} class={mission.refusals > 0 ? "answer refused" : "answer"}>
            {writer.isBuilding ? <PartSlots writer={writer} /> : <LetterSlots writer={writer} />}
          </div>
        )}
      </div>
      {writer.isSpelling && writing.help === "word" && !writing.isShown && (
        <button type="button" class="look" tabIndex={-1} aria-label={t("Look again")} onClick={writer.lookAgain}>
          <Icon name="eye" />
        </button>
      )}
    </div>
  );
}
