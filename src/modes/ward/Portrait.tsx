import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StoryCard } from "../../protocol/stories.ts";
import { useApp } from "../../ui/context.ts";
import { Picture } from "../../ui/Picture.tsx";
import { drawPortrait } from "./view/portrait.ts";

/** A story that is opened by its address has no card. Only the server's may have a picture. */
export function Portrait({ card }: { card: Pick<StoryCard, "id" | "hasPortrait"> }): JSX.Element {
  const { api } = useApp();
  const [hasFailed, setFailed] = useState(false);
  if (!card.hasPortrait || hasFailed) return <Picture paint={() => drawPortrait(card.id)} of={card.id} scale={1} />;
  return (
    <img
      class="picture"
      alt=""
      loading="lazy"
      src={`${api.root}/stories/${card.id}/portrait`}
      onError={() => setFailed(true)}
    />
  );
}
