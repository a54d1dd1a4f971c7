import type { ComponentChildren, JSX } from "preact";
import "./styles/after-play.css";

interface Props {
  onClick(): void;
  children: ComponentChildren;
  kind?: string;
  name?: string;
}

/** A line of a list that can be chosen. In Gecko 48 a button cannot be a flex container, so one stands inside it. */
export function Row({ onClick, children, kind = "", name }: Props): JSX.Element {
  return (
    <button type="button" class={`line ${kind}`} name={name} onClick={onClick}>
      <span class="row">{children}</span>
    </button>
  );
}
