import { below, openStream, pick, shuffled } from "../../core/engine/random.ts";
import type { Story, Word } from "../../core/ward/story.ts";
import { t } from "../../platform/messages.ts";

// A story's setting and cues are read from its own words. So any story has them, and none has to change.

const PLACES = {
  corridor: {
    name: t("the corridor"),
    words: /\b(corridors?|walls?|wicks?|passage|hallway)\b/gi,
    morning: t(
      "The day nurse comes down the corridor with her keys. She steps over the gown without looking, as she does every morning.",
    ),
  },
  dormitory: {
    name: t("the dormitory"),
    words: /\b(beds?|pillows?|blankets?|sleepers?|asleep|dreams?|sheets?)\b/gi,
    morning: t("The sun reaches the beds. You count the sleepers twice, and both times get the same number."),
  },
  baths: {
    name: t("the baths"),
    words: /\b(water|river|boat|pipes?|wet|damp|drown\w*|baths?|sea|tide|washroom|reflection|mirrors?)\b/gi,
    morning: t(
      "Somewhere a drain clears its throat, and the water begins to go down. Your shoes will never quite dry.",
    ),
  },
  cellar: {
    name: t("the cellar"),
    words: /\b(cellar|stairs?|shaft|lift|coal|furnace|boiler|tunnel|underground)\b/gi,
    morning: t("Daylight comes down the stairs. You climb them with your eyes open, and do not count."),
  },
  chapel: {
    name: t("the chapel"),
    words: /\b(buried|hymns?|widow|church|chapel|vicar|pray\w*|funeral|coffin|choir|death|dies)\b/gi,
    morning: t("The bell rings six. The mourners stay in their pews: the service was for you, and they can wait."),
  },
  grounds: {
    name: t("the burial ground"),
    words: /\b(snow|woods|trees?|garden|winter|hives?|farm|tracks|north|fields?|orchard|moon)\b/gi,
    morning: t("The sky pales over the wall. Her footprints stop one pace from yours, and none lead away."),
  },
  attic: {
    name: t("the attic"),
    words: /\b(dolls?|attic|threads?|needle|portraits?|pictures?|toys?|puppets?|trunk)\b/gi,
    morning: t(
      "Morning finds the gaps in the roof. The dolls are all facing the other way, like children who have lost a game.",
    ),
  },
};
export type SettingName = keyof typeof PLACES;

const CUES = {
  door: { words: /^\W*(door|gate|knock|tap|lock|room|open|bell)/i, caption: t("A door opens, and someone looks out.") },
  light: {
    words: /^\W*(lamp|light|lit\b|candle|lantern|dark|night|fire|window|match)/i,
    caption: t("Lightning. For a moment the place is full of people."),
  },
  whisper: {
    words: /^\W*(whisper|said|says|voice|call|asked|told|heard|name|listen)/i,
    caption: t("A whisper, close to your ear."),
  },
  shape: {
    words: /^\W*(face|someone|something|stand|stood|walk|figure|shadow|behind|saw\b)/i,
    caption: t("Something tall passes the desk."),
  },
};
export type CueKind = keyof typeof CUES;
const CUE_KINDS = Object.keys(CUES) as CueKind[];

const WHISPERS = [
  t("behind you"),
  t("don't stop"),
  t("I can hear the keys"),
  t("nearly there"),
  t("look up"),
  t("you missed one"),
  t("read it again"),
];
/** A cue needs the rest of its page to play out. */
const LAST_WORDS_LEFT_CLEAR = 7;

export interface Cue {
  kind: CueKind;
  /** It comes when this word has been typed. */
  word: number;
  caption: string;
  whisper: string;
}

export interface Staging {
  setting: SettingName;
  /** As in "the far end of the cellar". */
  place: string;
  endings: { win: string; gameover: string };
  /** One for each page. */
  cues: Cue[];
}

/** The one whose words the story uses most. Its id settles a tie. */
export function settingOf({ id, title, introduction, chapters }: Story): SettingName {
  const text = [title, title, introduction, ...chapters].join(" ");
  const mentions = (name: SettingName): number => text.match(PLACES[name].words)?.length ?? 0;
  return shuffled(openStream(id, "setting"), Object.keys(PLACES) as SettingName[]).reduce((best, name) =>
    mentions(name) > mentions(best) ? name : best,
  );
}

export function endingsOf(story: Story): Staging["endings"] {
  const { name, morning } = PLACES[settingOf(story)];
  return {
    win: morning,
    gameover: t("By morning there are two of them in {place}, and a new file: patient {number}, a typist.", {
      place: name,
      number: story.patientNumber + 1,
    }),
  };
}

/** A page takes a cue that its words call for, if it can. Each four pages have one of every kind. */
function cuesOf(storyId: string, pages: Word[][]): Cue[] {
  const used: CueKind[] = [];
  return pages.map((page, index) => {
    const random = openStream(storyId, "cue", index);
    const words = page.slice(0, Math.max(1, page.length - LAST_WORDS_LEFT_CLEAR));
    const lately = used.slice(index % CUE_KINDS.length === 0 ? -1 : -(index % CUE_KINDS.length));
    const fresh = shuffled(random, CUE_KINDS).filter((kind) => !lately.includes(kind));
    const callFor = (kind: CueKind): number => words.findIndex(({ shown }) => CUES[kind].words.test(shown));
    const kind = fresh.find((each) => callFor(each) >= 0) ?? fresh[0]!;
    const whisper = pick(random, WHISPERS);
    used.push(kind);
    return {
      kind,
      word: callFor(kind) >= 0 ? callFor(kind) : (words.length >> 1) + below(random, (words.length + 1) >> 1),
      caption: kind === "whisper" ? `${CUES[kind].caption} "${whisper}"` : CUES[kind].caption,
      whisper,
    };
  });
}

export function stagingOf(story: Story, pages: Word[][]): Staging {
  const setting = settingOf(story);
  return { setting, place: PLACES[setting].name, endings: endingsOf(story), cues: cuesOf(story.id, pages) };
}
