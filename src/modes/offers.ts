import type { VNode } from "preact";
import type { Ending } from "../app/ending.ts";

const FILES = import.meta.glob<(ending: Ending) => Promise<VNode>>("./*/offer.tsx", { eager: true, import: "offer" });

/** What modes offer on any run's result. A mode exports its `offer` from a file called offer.tsx. */
export function offersAfter(ending: Ending): Promise<VNode[]> {
  return Promise.all(Object.values(FILES).map((offer) => offer(ending)));
}
