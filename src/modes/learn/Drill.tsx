import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { letterText } from "../../ui/letter-text.ts";
import { Screen } from "../../ui/Screen.tsx";
import { useKeys } from "../../ui/use-keys.ts";
import type { Study } from "./study.ts";

/** Picks the letters, or on a keypad the keys, to drill. The weakest are picked to begin with. */
export function Drill({ study }: { study: Study }): JSX.Element {
  const { notice, router } = useApp();
  const { language, layout, usualShares } = study.course.curriculum;
  const groups = layout ? Object.keys(usualShares).sort() : language.keys;
  const [picked, setPicked] = useState(
    groups.filter((group) => study.learner.weakLetters.some((letter) => group.includes(letter))),
  );
  function toggle(group: string): void {
    notice.value = null;
    setPicked((before) => (before.includes(group) ? before.filter((each) => each !== group) : [...before, group]));
  }
  function go(): void {
    if (picked.length === 0) notice.value = t("Pick at least one key first.");
    else router.go({ to: "play", mode: "learn", step: "drill", letters: picked.join(""), language: language.code });
  }
  useKeys(({ text, digit }) => {
    const group = layout ? groups.find((letter) => letter === text) : groups[(digit ?? 0) - 2];
    if (group) toggle(group);
    return false;
  });
  return (
    <Screen title={t("Pick keys")} right={{ label: t("Begin"), key: "#", run: go }}>
      <p>{t("Choose the keys to practise.")}</p>
      <div class={layout ? "letter-picker" : "pairs"} translate={false} lang={language.code}>
        {groups.map((group, index) => (
          <Button
            key={group}
            kind={layout ? undefined : "half"}
            isPressed={picked.includes(group)}
            onClick={() => toggle(group)}
          >
            {layout ? letterText(group) : `${index + 2} ${language.captions[index]}`}
          </Button>
        ))}
      </div>
      <Button kind="primary" onClick={go}>
        {t("Practise these keys")}
      </Button>
    </Screen>
  );
}
