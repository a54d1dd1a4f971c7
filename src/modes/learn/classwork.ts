import { tidyText } from "../../core/learn/own-text.ts";
import { t } from "../../platform/messages.ts";
import type { Classwork } from "../classwork.ts";
import { TEXT_KEY, type OwnText } from "./own-text.ts";
import art from "./tile.png";

export const CLASSWORK: Classwork = {
  id: "learn",
  tile: { title: t("Learn"), art, route: { to: "learn" } },
  kinds: {
    lessons: {
      title: ({ amount }) => t("{count} lesson|{count} lessons", { count: amount! }),
      // A grid, not a message.
      icon: `..... ....v ..vvv vvvvv ..vvv y.BBv y.BBB y.BBB ...BB .....`,
      start({ router, unfinished }) {
        const isBegun = unfinished.value.some(({ slot }) => slot === "learn");
        router.go(isBegun ? { to: "run", slot: "learn" } : { to: "play", mode: "learn" });
      },
    },
    type: {
      title: ({ list }) => t("Type: {list}", { list: list!.name }),
      // A grid, not a message.
      icon: `..... ..... BBBBB BwBwB BBBBB BBwBw BBBBB BwBww BBBBB .....`,
      // The list becomes the learner's own text, which each lesson goes on through. The words that are left come first.
      async start({ store, router }, { list, wordsLeft }) {
        const { words, language } = list!;
        const text = tidyText(Array.from(new Set([...wordsLeft(), ...words])).join(" "));
        await store.put(TEXT_KEY, { text, typedWords: 0 } satisfies OwnText);
        router.go({ to: "play", mode: "learn", step: "text", language });
      },
    },
  },
  opens({ to, step }, { isOffered, kindsSet }) {
    // A class's list would replace a text that the pupil had brought.
    if (to === "learn/text") return false;
    if (isOffered || kindsSet.includes("lessons") || to === "learn/result") return true;
    return kindsSet.includes("type") && (to === "play" ? step === "text" : to.startsWith("run"));
  },
};
