import type { JSX } from "preact";
import type { OverlayProps } from "../PlainOverlay.tsx";
import { Cards } from "./Cards.tsx";
import { NewsStrip, type News } from "./news.tsx";
import { QuestBanner } from "./QuestBanner.tsx";

/** What stands over the field: a stage's banner, the cards, and news. */
export function Overlay(props: OverlayProps & { news: News }): JSX.Element {
  const isChoosing = props.signals.targets.value[0]?.kind === "card";
  return (
    <>
      {isChoosing ? <Cards {...props} /> : <QuestBanner {...props} />}
      <NewsStrip {...props} />
    </>
  );
}
