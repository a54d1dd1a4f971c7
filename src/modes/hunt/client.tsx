import { effect } from "@preact/signals";
import type { VNode } from "preact";
import type { Place } from "../../app/place.ts";
import { Gone } from "../../app/route.ts";
import type { Lexicon } from "../../core/hunt/labels.ts";
import { loadOtherLexicon } from "../../core/hunt/list-language.ts";
import type { WordWork } from "../../core/hunt/work.ts";
import { findLanguage, type LanguageCode } from "../../core/languages/registry.ts";
import { delay, logged, within } from "../../platform/failures.ts";
import type { ModeClient } from "../client.ts";
import { READ_WAIT_MS, type Family } from "./family.ts";
import { shutGate } from "./gate/gate.tsx";
import { Home, VoiceWait } from "./Home.tsx";
import { Mission } from "./mission.ts";
import { isWorkDone, planFor, type MissionChoices } from "./mission-plan.ts";
import { MissionScreen } from "./MissionScreen.tsx";
import { withFamily } from "./open-family.ts";
import { parentsPages } from "./parents/pages.tsx";
import { Garage, Summary } from "./Rewards.tsx";
import { WORK_PREFIX } from "./stored/keys.ts";
import { Who } from "./Who.tsx";
import "./styles/index.css";
import { t } from "../../platform/messages.ts";

/** On a slow line the mission starts anyway, with the other voices, while the pack goes on loading. */
const PACK_WAIT_MS = 20_000;

async function waitForVoicePack(family: Family, place: Place): Promise<void> {
  const voice = Promise.race([family.voice.load(), delay(PACK_WAIT_MS)]);
  if (family.voice.progress.value === null) await voice;
  else await place.ask((goOn) => (void voice.then(() => goOn()), (<VoiceWait family={family} />)));
}

/** If the language's words cannot be had, the mission goes on with English ones to fill its labels. */
async function lexiconFor(family: Family, language: LanguageCode, words = ["a"]): Promise<Lexicon> {
  const [lexicon] = await Promise.all([
    within(loadOtherLexicon(language)).catch(logged("fetch the language's words")),
    within(document.fonts.load("18px Andika", words.join(""))).catch(logged("load the reading font")),
  ]);
  family.app.keepOffline();
  return lexicon ?? family.lexicon;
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
  family.workWords = work?.list.words ?? [];
  const language = findLanguage(work?.list.language) ?? family.languageOf(list?.words);
  if (language === "en") await waitForVoicePack(family, place);
  const lexicon = await lexiconFor(family, language, list?.words);

  const sentences = new Map(Object.entries(list?.sentences ?? {}));
  const mission = new Mission(family, planFor(family, choices, work), lexicon, sentences, () =>
    router.replace({ to: "hunt/summary", only: choices.only, work: choices.work }),
  );
  if (place.isRestored) mission.play.pause();
  place.onClose(mission.play.pause);

  const listId = family.list.value?.id;
  place.onClose(
    effect(() => {
      if (family.current.value.id === mission.child.id && family.list.value?.id === listId) return;
      router.back();
      router.notice.value = t("This child or their word list was changed in another tab. Every round is kept.");
    }),
  );
  return <MissionScreen mission={mission} />;
}

export const client: ModeClient = {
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
