import { signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import type { Place } from "../../app/place.ts";
import { encodeInputs } from "../../core/engine/codec.ts";
import { TICK_MS, type RunRecord } from "../../core/engine/record.ts";
import { gameOf, type RaceGameName } from "../../core/liverace/games.ts";
import { delay, logged } from "../../platform/failures.ts";
import {
  BATCH_MS,
  BEAT_MS,
  isAwaited,
  isHost,
  isUnderWay,
  RACE_LIMITS,
  RACE_SOCKET,
  roundOf,
  runSetupIn,
  startersOf,
  type DeviceMessage,
  type Room,
  type Seat,
  type ServerMessage,
  type RacerPoints,
} from "../../protocol/races.ts";
import { finishedRace, keepRace, raceUnderWay, retireCutOffRace, runIn, type KeptRace } from "./kept-race.ts";
import { RaceSocket } from "./race-socket.ts";
import { raceFieldFor, type RaceField } from "./race-field.tsx";
import { errorText, t } from "../../platform/messages.ts";

const HANDOVER_MS = 1500;
/** A line that has missed two beats may be dead, though it is not given up yet. */
const STALE_MS = 2 * BEAT_MS;

type Refused = Extract<ServerMessage, { type: "refused" }>;

/** A player's stay in a room: what the server says of it, and their own run in each round. */
export class Visit {
  readonly room = signal<Room | null>(null);
  readonly connection = signal<"opening" | "open" | "lost">("opening");
  /** Whether what is known of the rivals is recent enough to give places by. */
  readonly isUpToDate = signal(false);
  /** Why the server last closed the line. */
  readonly refusal = signal<Refused | null>(null);
  /** Newer than the room's own figures, by seat. */
  readonly standings = signal<Record<number, RacerPoints | undefined>>({});
  /** Since the round's start; negative in the countdown. */
  readonly seconds = signal(0);
  /** Set while this player's run is in play. */
  readonly field = signal<RaceField | null>(null);
  /** Their run in this round, once it has ended. */
  readonly ended = signal<RunRecord | null>(null);
  seat = 0;
  /** Known before the room is, after a reload with no connection. */
  game: RaceGameName | undefined;
  /** What a link to the game begins with. A package has no address of its own. */
  site: string;
  private readonly socket: RaceSocket;
  private timer: ReturnType<typeof setInterval> | undefined;
  /** The round's start by `performance.now`. */
  private startMs = Infinity;
  private heardMs = -Infinity;
  /** The notice that this visit has put up, and how to tell that its cause has passed. */
  private complaint: { text: string; hasPassed(room: Room): boolean } | undefined;
  private isClockGuessed = false;
  private enteredSeed: string | undefined;
  /** What this socket has been sent of this round. */
  private sent = { inputs: 0, ticks: -Infinity, isAll: false };

  private constructor(
    private readonly app: App,
    private readonly place: Place,
    readonly code: string,
  ) {
    const url = new URL(app.api.root + RACE_SOCKET, location.href);
    this.site = url.origin;
    const language = app.settings.value.wordLanguage;
    this.socket = new RaceSocket(
      url.href.replace(/^http/, "ws"),
      { type: "join", player: app.player, code, language },
      this,
    );
  }

  /** It lasts as long as `place`. */
  static async open(app: App, place: Place, code: string): Promise<Visit> {
    const visit = new Visit(app, place, code);
    const kept = await raceUnderWay(app);
    if (!kept) await retireCutOffRace(app);
    else if (kept.code === code && !place.isClosed) {
      visit.startMs = performance.now() - (Date.now() - kept.startedAt);
      visit.isClockGuessed = true;
      visit.game = kept.game;
      await visit.enter(kept);
    }
    visit.socket.connect();
    visit.timer = setInterval(() => visit.pulse(), BATCH_MS);
    place.onClose(() => visit.leave());
    return visit;
  }

  get own(): Seat | undefined {
    return this.room.value?.seats.find(({ seat }) => seat === this.seat);
  }

  readonly dueTick = (): number => Math.floor((performance.now() - this.startMs) / TICK_MS);

  ask(message: DeviceMessage): void {
    if (this.connection.value === "open") this.socket.send(message);
    else this.complain(t("That needs a connection. Try again when it is back."), () => true);
  }

  hear(message: ServerMessage): void {
    this.heardMs = performance.now();
    if (message.type === "room") this.seeRoom(message);
    if (message.type === "room" || message.type === "beat") this.setClock(message.raceMs);
    else if (message.type === "standings") message.of.forEach((standing) => this.noteStanding(standing));
    else this.takeRefusal(message);
  }

  onDrop(): void {
    this.connection.value = "lost";
    this.isUpToDate.value = false;
  }

  private seeRoom({ room, you, publicUrl }: Extract<ServerMessage, { type: "room" }>): void {
    const before = this.room.value;
    const nextSetupBefore = this.own?.nextSetup;
    if (this.complaint?.hasPassed(room)) this.withdrawComplaint();
    if (room.seed !== (before ? before.seed : this.enteredSeed)) {
      if (this.ended.value && this.own && isAwaited(this.own) && this.connection.value !== "open")
        this.complain(
          t("The next race began before your last could be sent. Its full score is in History."),
          (later) => later.seed !== room.seed,
        );
      this.retire();
      this.ended.value = null;
      this.standings.value = {};
      this.startMs = Infinity;
    }
    if (room.seed !== before?.seed || this.connection.value !== "open")
      this.sent = { inputs: 0, ticks: -Infinity, isAll: false };
    this.seat = you;
    this.game = room.game;
    this.site = publicUrl ?? this.site;
    this.room.value = room;
    this.refusal.value = null;
    this.connection.value = "open";
    this.isUpToDate.value = true;
    const { nextSetup, isWatching } = this.own!;
    if (nextSetup !== nextSetupBefore && !isWatching)
      gameOf(room).mode.load(room.season, runSetupIn(room, nextSetup)).catch(logged("fetch the words ahead"));
  }

  private complain(text: string, hasPassed: (room: Room) => boolean): void {
    this.complaint = { text, hasPassed };
    this.app.notice.value = text;
  }

  private withdrawComplaint(): void {
    const { notice } = this.app;
    if (notice.peek() === this.complaint?.text) notice.value = null;
    this.complaint = undefined;
  }

  /** A message can only be late, so the earliest start that any gives is the truest, and never ahead of the server's. */
  private setClock(raceMs: number | null): void {
    if (raceMs === null) return;
    const startMs = performance.now() - raceMs;
    this.startMs = this.isClockGuessed ? startMs : Math.min(this.startMs, startMs);
    this.isClockGuessed = false;
    this.seconds.value = Math.floor((performance.now() - this.startMs) / 1000);
    // The player may be naming themselves as the countdown begins.
    const { router } = this.app;
    if (this.own?.state === "racing" && !this.ended.value) while (router.top !== this.place) router.back();
  }

  private noteStanding(standing: RacerPoints): void {
    if (this.standings.value[standing[0]]?.[2] !== standing[2])
      this.standings.value = { ...this.standings.value, [standing[0]]: standing };
  }

  private takeRefusal(refused: Refused): void {
    if (refused.code === "not_the_host" || refused.code === "too_few_racers") {
      const isMended = (room: Room): boolean =>
        refused.code === "not_the_host"
          ? isHost(
              room,
              room.seats.find(({ seat }) => seat === this.seat),
            )
          : startersOf(room).length >= RACE_LIMITS.players.min;
      return this.complain(errorText(refused), (room) => isUnderWay(room) || isMended(room));
    }
    this.refusal.value = refused;
    if (!refused.isFinal) return;
    this.socket.close();
    this.onDrop();
    const field = this.field.value;
    if (refused.code !== "race_elsewhere" || !field) return;
    // The other tab plays the run on.
    field.controller.isClosed = true;
    this.field.value = null;
  }

  private pulse(): void {
    const room = this.room.value;
    const raceMs = performance.now() - this.startMs;
    if (isFinite(raceMs)) this.seconds.value = Math.floor(raceMs / 1000);
    this.isUpToDate.value = this.connection.value === "open" && performance.now() - this.heardMs < STALE_MS;
    const { own } = this;
    if (room?.seed && own && room.seed !== this.enteredSeed && raceMs >= 0 && !this.refusal.value?.isFinal) {
      const { code, game, season, seed } = room;
      const race = { code, game, season, setup: runSetupIn(room, own.setup), seed, startedAt: Date.now() - raceMs };
      if (own.state === "racing") {
        keepRace(this.app, race);
        this.enter(race).catch(this.app.router.showFailure);
      } else if (own.state === "dropped") void this.findUnsent(seed);
    }
    const field = this.field.value;
    field?.catchUp();
    const state = field?.controller.state;
    if (state && room && own)
      this.noteStanding([own.seat, state.tick, gameOf(room).pointsOf(state, room.kind, own.usualPace)]);
    this.sendKeys();
  }

  /** After a reload, a run that the podium lacks may be in history. */
  private async findUnsent(seed: string): Promise<void> {
    this.enteredSeed = seed;
    const record = await finishedRace(this.app, seed);
    if (record && seed === this.room.value?.seed) this.ended.value = record;
  }

  private async enter(race: KeptRace): Promise<void> {
    const { app } = this;
    this.enteredSeed = race.seed;
    const { record, controller } = await runIn(app, race);
    if (!controller) return void (this.ended.value = record);
    const field = await raceFieldFor(app, controller, this.dueTick);
    if (this.place.isClosed || this.refusal.value?.code === "race_elsewhere") return;
    this.field.value = field;
    controller.begin();
    field.catchUp();
    void controller.closing.then((closing) => {
      if (this.field.value !== field) return;
      this.field.value = null;
      if (closing === "finished") this.ended.value = record;
      else this.takeBack(race).catch(app.router.showFailure);
    });
  }

  /** Another tab has saved the run. Unless the server then gives that tab the seat, this one plays on from its save. */
  private async takeBack(race: KeptRace): Promise<void> {
    const isOver = (): boolean => this.place.isClosed || this.refusal.value?.isFinal === true;
    await delay(HANDOVER_MS);
    if (isOver()) return;
    // What this socket was sent may differ from that save.
    this.socket.close();
    this.onDrop();
    await this.enter(race);
    if (!isOver()) this.socket.connect();
  }

  private sendKeys(isLast = false): void {
    const field = this.field.value;
    const record = field?.controller.record ?? this.ended.value;
    const { sent } = this;
    if (!record || sent.isAll || this.connection.value !== "open" || record.seed !== this.room.value?.seed) return;
    const { inputs, ticks, seed } = record;
    const isAll = !field || field.controller.state.outcome !== null;
    if (!isAll && !isLast && inputs.length === sent.inputs && (ticks - sent.ticks) * TICK_MS < BEAT_MS) return;
    this.socket.send({ type: "keys", round: roundOf(seed), inputs: encodeInputs(inputs.slice(sent.inputs)), ticks });
    this.sent = { inputs: inputs.length, ticks, isAll };
  }

  /** A run that is cut short still goes into history. */
  private retire(): void {
    void this.field.value?.controller.retire();
    this.field.value = null;
  }

  private leave(): void {
    clearInterval(this.timer);
    this.sendKeys(true);
    this.retire();
    this.socket.send({ type: "leave" });
    this.socket.close();
  }
}
