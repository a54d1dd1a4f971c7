import type { ComponentChildren, JSX } from "preact";
import "./styles/after-play.css";

/** Stands in for a list with nothing in it, and invites the first entry. */
export function Empty({
  art,
  title,
  children,
}: {
  art: string;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="empty">
      <img class="scene" src={art} alt="" />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
