import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import type { Lexicon } from "../../core/hunt/labels.ts";
import { isHuntLanguage } from "../../core/hunt/languages.ts";
import { languageOfList } from "../../core/hunt/list-language.ts";
import type { LanguageCode } from "../../core/languages/registry.ts";
import { keyOf, type Round } from "../../core/hunt/round.ts";
import type { ReadingProgress } from "../../core/hunt/progress.ts";
import { within } from "../../platform/failures.ts";
import { localDay } from "../../storage/calendar.ts";
import { randomId } from "../../storage/player.ts";
import { ifReadable } from "../../storage/store.ts";
import { putSynced } from "../../storage/synced.ts";
import { ownLanguage, progressIn } from "./language.ts";
import type { Draft } from "./lists/draft.ts";
import {
  changedChild,
  firstChild,
  NEW_OPTIONS,
  readHistories,
  storeChild,
  storeRound,
  type ChildChanges,
} from "./stored/children.ts";
import {
  roundCount,
  shownChildren,
  shownHistory,
  shownLists,
  stampAfter,
  unusedAvatar,
  type ShownChild,
} from "./stored/decisions.ts";
import { storeDecision } from "./stored/erasing.ts";
import { CURRENT_KEY, DEVICE_KEY, DRAFT_KEY, LIST_PREFIX, PUPIL_CHILD_ID, SHARING_KEY } from "./stored/keys.ts";
import { LISTS, SHARING } from "./stored/kinds.ts";
import { lastChosenId, readFamily } from "./stored/reading.ts";
import { WriteQueue } from "./stored/write-queue.ts";
import type { Child, Decision, DeviceOptions, History, Sharing, WordList } from "./stored/types.ts";
import { Voice } from "./voice.ts";
import { t } from "../../platform/messages.ts";

export const READ_WAIT_MS = 5000;
const NO_HISTORY: History = { totals: undefined, rounds: [] };

function withRecord<Item extends { id: string }>(items: Item[], item: Item): Item[] {
  return items.some(({ id }) => id === item.id)
    ? items.map((each) => (each.id === item.id ? item : each))
    : [...items, item];
}

/** One person's children and word lists. A change shows at once, and is stored as that change alone. */
export class Family {
  /** These two include what `decisions` hide. */
  readonly storedChildren = signal<Child[]>([firstChild()]);
  readonly storedLists = signal<WordList[]>([]);
  readonly decisions = signal<Decision[]>([]);
  readonly children = computed(() => shownChildren(this.storedChildren.value, this.decisions.value));
  readonly lists = computed(() => shownLists(this.storedLists.value, this.decisions.value));
  readonly device = signal<DeviceOptions>({});
  /** Whether they follow the account. */
  readonly isShared = signal(false);
  private readonly currentId = signal<string | null>(null);
  readonly current = computed(
    () => this.children.value.find(({ id }) => id === this.currentId.value) ?? this.children.value[0]!,
  );
  /** The current child's own list, if they have one and it has not been deleted. */
  readonly list = computed(() => this.lists.value.find(({ id }) => id === this.current.value.options.listId));
  /** What is stored under each of the current child's `memberIds`, and perhaps under others. */
  private readonly histories = signal<ReadonlyMap<string, History>>(new Map());
  private readonly ownLanguage = computed(() => ownLanguage(this.current.value.options, this.app.settings.value));
  /** Of the words that the current child plays: their list's, or else their own. */
  readonly language = computed(() => this.languageOf(this.list.value?.words));
  /** The language of each word that only a list in another language than English can have asked for. */
  private readonly listedLanguages = computed(() => {
    const languages = new Map<string, string>();
    for (const { words } of this.storedLists.value) {
      const language = this.languageOf(words);
      for (const word of language === "en" ? [] : words)
        if (!this.voice.hasClip(word, "en")) languages.set(keyOf(word), language);
    }
    return languages;
  });
  readonly progress = computed(() => this.progressIn(this.language.value));
  readonly voice: Voice;
  draft: Draft | undefined;
  /** What stands in the box for pasting a list. */
  pasted = "";
  /** The words and sentences of the set work that is being played. */
  workWords: readonly string[] = [];
  private readonly queue: WriteQueue;

  constructor(
    readonly app: App,
    readonly lexicon: Lexicon,
  ) {
    this.queue = new WriteQueue(app.writes);
    this.voice = new Voice(app, (word, language) => this.mayLeaveDevice(word, language));
  }

  /** True while a change of its own is on its way to the store. */
  get isSaving(): boolean {
    return !this.queue.isEmpty;
  }

  /** A pupil has one child, and no parents' area. */
  get isPupil(): boolean {
    return this.app.account.value.pupil === true;
  }

  /** Takes in what other tabs, other devices and imports have stored. */
  readonly refresh = async (): Promise<void> =>
    within(this.read(), READ_WAIT_MS).catch(this.app.showError(t("read the children's progress. It is not erased")));

  async choose(id: string): Promise<void> {
    await this.load(this.children.value.find((child) => child.id === id)!.memberIds);
    this.currentId.value = id;
    this.put(CURRENT_KEY, { id });
  }

  /** What counts for a child, or would under other decisions. */
  async historyOf(child: ShownChild, decisions = this.decisions.value): Promise<History> {
    return shownHistory(child, await this.historiesWith(child.memberIds), decisions);
  }

  add(name: string): Promise<void> {
    this.requireUnused(name);
    const child = {
      id: randomId(),
      name,
      avatar: unusedAvatar([...this.storedChildren.value, ...this.children.value]),
      options: NEW_OPTIONS,
    };
    // The first child may not have been stored yet.
    this.change({});
    this.change({}, child);
    this.histories.value = new Map(this.histories.value).set(child.id, NO_HISTORY);
    return this.choose(child.id);
  }

  rename(name: string): void {
    this.requireUnused(name, this.current.value.id);
    this.change({ name });
  }

  change(changes: ChildChanges, child: Child = this.current.value): void {
    this.storedChildren.value = withRecord(this.storedChildren.value, changedChild(child, changes));
    this.queue.add(() => storeChild(this.app.store, child, changes));
  }

  record(child: Child, round: Round): void {
    const { totals, rounds } = this.histories.value.get(child.id) ?? NO_HISTORY;
    const played = { ...round, id: randomId(), atMs: this.nextTimeMs(), day: localDay(Date.now()) };
    this.histories.value = new Map(this.histories.value).set(child.id, { totals, rounds: [...rounds, played] });
    this.queue.add(() => storeRound(this.app.store, child, played));
    this.noteChildPlayed();
  }

  resetCurrent(): void {
    this.decide("reset", this.current.value.memberIds);
  }

  async removeCurrent(): Promise<void> {
    const { id, memberIds } = this.current.value;
    await this.choose(this.children.value.find((child) => child.id !== id)!.id);
    this.decide("removal", memberIds);
  }

  /** The current child stays, with their name and settings, and has the rounds of both. */
  async mergeIntoCurrent(other: ShownChild): Promise<void> {
    await this.load(other.memberIds);
    this.decide("merge", [other.id, this.current.value.id]);
  }

  /** The child that it brings back becomes the current one. */
  async undo(decision: Decision): Promise<void> {
    const undone = { ...decision, isUndone: true, changedAtMs: stampAfter(decision) };
    const children = shownChildren(this.storedChildren.value, withRecord(this.decisions.value, undone));
    const child = children.find(({ memberIds }) => memberIds.includes(decision.subjects[0]!));
    await this.load(child?.memberIds ?? []);
    this.putDecision(undone);
    if (child) await this.choose(child.id);
    // Drops the stand-in of a device on which every child had been removed.
    await this.refresh();
  }

  changeDevice(changes: DeviceOptions): void {
    this.device.value = { ...this.device.value, ...changes };
    this.queue.add(() =>
      this.app.people.deviceStore.change([DEVICE_KEY], ([stored], write) =>
        write.put(DEVICE_KEY, { ...ifReadable<DeviceOptions>(stored), ...changes }),
      ),
    );
  }

  share(isOn: boolean): void {
    this.isShared.value = isOn;
    this.queue.add(() =>
      this.app.store.change([SHARING_KEY], ([stored], write) =>
        putSynced(write, SHARING, "", { isOn, changedAtMs: stampAfter(ifReadable(stored)) } satisfies Sharing),
      ),
    );
  }

  setDraft(draft: Draft | undefined): void {
    this.draft = draft;
    this.put(DRAFT_KEY, draft ?? null);
  }

  /** Makes it the current child's list. One that is here already is not added twice. */
  addList(name: string, words: string[], isPrivate = false): WordList {
    this.pasted = "";
    const twin = this.lists.value.find((list) => list.name === name && list.words.join("\n") === words.join("\n"));
    const list = twin ?? { id: randomId(), name, words, isPrivate };
    this.change({ options: { listId: list.id } });
    if (!twin) this.changeList(list, {});
    return list;
  }

  /** Stores only `changes`, so that it undoes nothing that another tab has set. */
  changeList(list: WordList, changes: Partial<WordList>): void {
    const changed = (from = list): WordList => ({ ...from, ...changes, changedAtMs: stampAfter(from) });
    const key = LIST_PREFIX + list.id;
    const shown = changed(this.storedLists.value.find(({ id }) => id === list.id));
    this.storedLists.value = withRecord(this.storedLists.value, shown);
    this.queue.add(() =>
      this.app.store.change([key], ([stored], write) => putSynced(write, LISTS, list.id, changed(ifReadable(stored)))),
    );
    const language = this.languageOf(shown.words);
    if (!isHuntLanguage(language)) this.app.noteLanguage(language);
    else if (language === "en" && !shown.isPrivate) void this.voice.prefetch(shown.words);
  }

  /** The current child's own language for the built-in words. */
  languageOf(words: readonly string[] | undefined): LanguageCode {
    const own = this.ownLanguage.value;
    return words
      ? languageOfList(words, this.lexicon, own === "en" ? this.app.settings.peek().wordLanguage : own)
      : own;
  }

  /** The current child's. */
  progressIn(language: string): ReadingProgress {
    const history = shownHistory(this.current.value, this.histories.value, this.decisions.value);
    return progressIn(language, history, this.listedLanguages.value);
  }

  deleteList(id: string): void {
    this.decide("listDeletion", [id]);
  }

  /** A word of a private list stays on the device, unless a list that is not private has it too. */
  private mayLeaveDevice(word: string, language: string): boolean {
    if (this.workWords.includes(word)) return true;
    const lists = this.lists.value.filter(({ words }) => words.includes(word));
    return lists.some(({ isPrivate }) => !isPrivate) || (!this.list.value && this.voice.hasClip(word, language));
  }

  private noteChildPlayed(): void {
    if (!this.device.value.hasChildPlayed) this.changeDevice({ hasChildPlayed: true });
  }

  private requireUnused(name: string, exceptId?: string): void {
    if (this.children.value.some((child) => child.id !== exceptId && child.name.toLowerCase() === name.toLowerCase()))
      throw new Error(t("There is a child called {name} already. Add an initial, to tell them apart.", { name }));
  }

  /** Rounds and resets are ordered by time, and a clock can be set back. */
  private nextTimeMs(): number {
    const { memberIds } = this.current.value;
    const after = (latest: number, { atMs }: { atMs: number }): number => Math.max(latest, atMs + 1);
    const decided = this.decisions.value.filter(({ subjects }) => subjects.some((id) => memberIds.includes(id)));
    return memberIds.reduce(
      (latest, id) => (this.histories.value.get(id) ?? NO_HISTORY).rounds.reduce(after, latest),
      decided.reduce(after, Date.now()),
    );
  }

  private decide(kind: Decision["kind"], subjects: string[]): void {
    if (subjects.some((id) => roundCount(this.histories.value.get(id) ?? NO_HISTORY) > 0)) this.noteChildPlayed();
    this.putDecision({
      id: randomId(),
      kind,
      subjects,
      atMs: this.nextTimeMs(),
      isUndone: false,
      changedAtMs: stampAfter(),
    });
  }

  private putDecision(decision: Decision): void {
    this.decisions.value = withRecord(this.decisions.value, decision);
    this.queue.add(() => storeDecision(this.app.store, decision));
  }

  /** What is in memory comes first, since it may not have been stored yet. */
  private async historiesWith(ids: string[]): Promise<Map<string, History>> {
    const missing = ids.filter((id) => !this.histories.value.has(id));
    const histories = await within(readHistories(this.app.store, missing), READ_WAIT_MS);
    this.histories.value.forEach((history, id) => histories.set(id, history));
    return histories;
  }

  private async load(ids: string[]): Promise<void> {
    this.histories.value = await this.historiesWith(ids);
  }

  private async read(): Promise<void> {
    await this.app.writes.idle();
    const { count } = this.queue;
    // What has not been stored yet is only here.
    if (this.isSaving) return;
    const chosenId = this.isPupil
      ? PUPIL_CHILD_ID
      : (this.currentId.value ?? (await lastChosenId(this.app.store, this.current.value.id)));
    const stored = await readFamily(this.app, chosenId);
    if (this.queue.count > count) return;
    this.draft = stored.draft;
    batch(() => {
      this.storedChildren.value = stored.children;
      this.decisions.value = stored.decisions;
      this.currentId.value = stored.currentId;
      this.histories.value = stored.histories;
      this.storedLists.value = stored.lists;
      this.device.value = stored.device;
      this.isShared.value = stored.isShared;
    });
  }

  private put(key: string, value: object | null): void {
    const { store } = this.app;
    this.queue.add(() => (value ? store.put(key, value) : store.remove(key)));
  }
}
