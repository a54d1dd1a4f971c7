import type { JSX } from "preact";
import { choiceText } from "../../ui/choice-text.ts";
import { ChoiceName } from "../boards/choices.tsx";
import { partsOf, type TypingWay } from "./curves.ts";

/** As in "Keypad · Español". */
export function WayName({ way }: { way: TypingWay }): JSX.Element {
  const [controls, language] = partsOf(way);
  return (
    <>
      {choiceText(controls)} · <ChoiceName value={language} />
    </>
  );
}
