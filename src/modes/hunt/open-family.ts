import type { VNode } from "preact";
import type { App } from "../../app/app.ts";
import type { Place } from "../../app/place.ts";
import { loadLexicon } from "../../core/hunt/lexicon.ts";
import { logged, within } from "../../platform/failures.ts";
import { Family } from "./family.ts";
import { unlockSystemVoiceOnPress } from "./system-voice.ts";
import {
  CHILD_PREFIX,
  DECISION_PREFIX,
  DEVICE_KEY,
  LIST_PREFIX,
  ROUND_PREFIX,
  SHARING_KEY,
  TOTALS_PREFIX,
} from "./stored/keys.ts";
import { playThroughSilentSwitch } from "./voice.ts";

const FAMILY_PREFIXES = [CHILD_PREFIX, ROUND_PREFIX, TOTALS_PREFIX, LIST_PREFIX, DECISION_PREFIX, SHARING_KEY];

export type FamilyPage<Choices> = (family: Family, choices: Choices, place: Place) => VNode | Promise<VNode>;

async function loadFamily(app: App, owner: Place): Promise<Family> {
  owner.onClose(playThroughSilentSwitch());
  owner.onClose(unlockSystemVoiceOnPress());
  const font = within(document.fonts.load("18px Andika")).catch(logged("load the reading font"));
  const family = new Family(app, await loadLexicon());
  await font;
  const refresh = (): void => void (family.isSaving || family.refresh());
  owner.onClose(app.store.watch(FAMILY_PREFIXES, refresh));
  owner.onClose(app.people.deviceStore.watch([DEVICE_KEY], refresh));
  return family;
}

/** Word Hunt's open screens share one family, which each brings up to date as it opens. */
export function withFamily<Choices>(open: FamilyPage<Choices>) {
  return async (choices: Choices, app: App, place: Place): Promise<VNode> => {
    const owner = app.router.stack.value.find(({ route }) => route.to.startsWith("hunt")) ?? place;
    const loading = (owner.memory.get("family") as Promise<Family> | undefined) ?? loadFamily(app, owner);
    owner.memory.set("family", loading);
    const family = await loading.catch((error: unknown) => {
      // So that "Try again" does.
      owner.memory.delete("family");
      throw error;
    });
    await family.refresh();
    return open(family, choices, place);
  };
}
