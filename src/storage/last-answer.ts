import type { Profile } from "../protocol/api.ts";
import { LAST_ANSWER_KEY } from "./keys.ts";
import { ifReadable, type Store } from "./store.ts";

export type LastAnswer = NonNullable<Profile["lastAnswer"]> & { isSeen?: boolean };

/** An answer that has gone, with its challenge or its sender, is no longer news. */
export function noteLastAnswer(store: Store, answer: Profile["lastAnswer"]): Promise<void> {
  return store.change([LAST_ANSWER_KEY], ([stored], write) => {
    const known = ifReadable<LastAnswer>(stored);
    const sentAtMs = answer?.sentAtMs ?? 0;
    if (sentAtMs > (known?.sentAtMs ?? 0)) write.put(LAST_ANSWER_KEY, answer!);
    else if (known && sentAtMs < known.sentAtMs && !known.isSeen)
      write.put(LAST_ANSWER_KEY, { ...known, isSeen: true });
  });
}

export function noteAnswersSeen(store: Store, challengeId: string): Promise<void> {
  return store.change([LAST_ANSWER_KEY], ([stored], write) => {
    const known = ifReadable<LastAnswer>(stored);
    if (known?.challengeId === challengeId && !known.isSeen) write.put(LAST_ANSWER_KEY, { ...known, isSeen: true });
  });
}
