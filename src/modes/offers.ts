import type { VNode } from "preact";
import type { Ending } from "../app/ending.ts";
import type { MissedLetters } from "./client.ts";

type Offer = (ending: Ending, missed?: MissedLetters) => Promise<VNode>;

const FILES = import.meta.glob<Offer>("./*/offer.tsx", { eager: true, import: "offer" });

/** What modes offer on any run's result. A mode exports its `offer` from a file called offer.tsx. */
export function offersAfter(ending: Ending, missed?: MissedLetters): Promise<VNode[]> {
  return Promise.all(Object.values(FILES).map((offer) => offer(ending, missed)));
}
