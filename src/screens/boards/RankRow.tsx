import type { ComponentChildren, JSX } from "preact";
import { nameText } from "../../ui/name-text.ts";
import { Row } from "../../ui/Row.tsx";
import { numberText, t } from "../../platform/messages.ts";

const MEDALS = 3;

interface Props {
  rank?: number;
  name: string;
  isYou: boolean;
  won?: boolean;
  figure: ComponentChildren;
  /** A second, quieter line. */
  detail?: ComponentChildren;
  onClick?(): void;
}

export function RankRow({ rank, name, isYou, won, figure, detail, onClick }: Props): JSX.Element {
  const kind = `${isYou ? "you" : ""} ${rank && rank <= MEDALS ? `medal rank-${rank}` : ""}`;
  const cells = (
    <>
      {rank && <span class="rank">{rank}</span>}{" "}
      <span class="grow">
        <bdi>{nameText(name)}</bdi>
        {isYou && ` ${t("(you)")}`}{" "}
        {won && (
          <em role="img" aria-label={t("won")}>
            ★
          </em>
        )}
        {detail && <small> {detail}</small>}
      </span>{" "}
      <span>{typeof figure === "number" ? numberText(figure) : figure}</span>
    </>
  );
  if (!onClick) return <li class={`row ${kind}`}>{cells}</li>;
  return (
    <li>
      <Row kind={kind} onClick={onClick}>
        {cells}
      </Row>
    </li>
  );
}
