import { effect } from "@preact/signals";
import type { VNode } from "preact";
import type { Place } from "../../app/place.ts";
import { Gone } from "../../app/route.ts";
import type { Lexicon } from "../../core/hunt/labels.ts";
import { loadLexicon } from "../../core/hunt/lexicon.ts";
import type { WordWork } from "../../core/hunt/work.ts";
import { findLanguage, type LanguageCode } from "../../core/languages/registry.ts";
import { logged, within } from "../../platform/failures.ts";
import type { ModeClient } from "../client.ts";
import { READ_WAIT_MS, type Family } from "./family.ts";
import { shutGate } from "./gate/gate.tsx";
import { Home } from "./Home.tsx";
import { Mission } from "./mission.ts";
import { isWorkDone, planFor, type MissionChoices } from "./mission-plan.ts";
import { MissionScreen } from "./MissionScreen.tsx";
import { fetchVoice, prepareOffline } from "./offline.ts";
import { withFamily } from "./open-family.ts";
import { parentsPages } from "./parents/pages.tsx";
import { Garage, Summary } from "./Rewards.tsx";
import { WORK_PREFIX } from "./stored/keys.ts";
import { Who } from "./Who.tsx";
import "./styles/index.css";
import { t } from "../../platform/messages.ts";

/** If the language's words cannot be had, the mission goes on with English ones to fill its labels. */
async function lexiconFor(family: Family, language: LanguageCode, words = ["a"]): Promise<Lexicon> {
  const [lexicon] = await Promise.all([
    language === "en" ? undefined : within(loadLexicon(language)).catch(logged("fetch the language's words")),
    within(document.fonts.load("18px Andika", words.join(""))).catch(logged("load the reading font")),
  ]);
  family.app.keepOffline();
  return lexicon ?? { ...family.lexicon, language };
}

/** Set work is stored by the screen that starts it. */
async function readWork({ app }: Family, id: string | undefined): Promise<WordWork | undefined> {
  if (id === undefined) return undefined;
  const work = await within(app.store.get<WordWork>(WORK_PREFIX + id), READ_WAIT_MS);
  if (!work) throw new Gone(t("That work is not on this device. Choose it from your list."));
  return work;
}

async function openSummary(family: Family, { only, work: id }: MissionChoices): Promise<VNode> {
  const work = await readWork(family, id);
  if (!work && family.progress.value.lastMission.length === 0) throw new Gone(t("No mission has been finished yet."));
  return <Summary family={family} choices={{ only, work: id }} work={work} />;
}

async function openMission(family: Family, choices: MissionChoices, place: Place): Promise<VNode> {
  const { router } = family.app;
  shutGate(family.app);
  const work = await readWork(family, choices.work);
  if (work && isWorkDone(family, work)) return openSummary(family, choices);
  const list = work?.list ?? family.list.value;
  const sentences = new Map(Object.entries(work?.list.sentences ?? {}));
  family.workWords = work ? [...work.list.words, ...Array.from(sentences.values())] : [];
  const language = findLanguage(work?.list.language) ?? family.languageOf(list?.words);
  fetchVoice(family, language, list?.words);
  const lexicon = await lexiconFor(family, language, list?.words);

  const mission = new Mission(family, planFor(family, choices, work, language), lexicon, sentences, () =>
    router.replace({ to: "hunt/summary", only: choices.only, work: choices.work }),
  );
  if (place.isRestored) mission.play.pause();
  place.onClose(mission.play.pause);

  const source = (): string => `${family.current.value.id} ${family.list.value?.id} ${family.language.value}`;
  const opened = source();
  place.onClose(
    effect(() => {
      if (source() === opened) return;
      router.back();
      router.notice.value = t("This child or their word list was changed in another tab. Every round is kept.");
    }),
  );
  return <MissionScreen mission={mission} />;
}

export const client: ModeClient = {
  prepareOffline,
  pages: {
    ...parentsPages,
    hunt: withFamily((family) => {
      shutGate(family.app);
      return <Home family={family} />;
    }),
    "hunt/mission": withFamily(openMission),
    "hunt/summary": withFamily(openSummary),
    "hunt/who": withFamily((family) => <Who family={family} />),
    "hunt/garage": withFamily((family) => <Garage family={family} />),
  },
};
