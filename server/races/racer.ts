import { randomUUID } from "node:crypto";
import type { WebSocket } from "ws";
import { gameOf } from "../../src/core/liverace/games.ts";
import { Refusal, type ErrorCode } from "../../src/protocol/errors.ts";
import {
  isAwaited,
  RACE_LIMITS,
  roundOf,
  runSetupIn,
  type DeviceMessage,
  type ServerMessage,
  type RacerPoints,
} from "../../src/protocol/races.ts";
import type { Caller } from "../http/caller.ts";
import { asRefusal, serverFault } from "../http/errors.ts";
import { asPlayer, deviceOf } from "../players/identity.ts";
import type { Services } from "../services.ts";
import { readMessage } from "./messages.ts";
import { rulesOf } from "./paces.ts";
import { Proof } from "./proof.ts";
import type { News } from "./relay.ts";
import { lockRoom, readRooms, shownRoom, type StoredRoom } from "./rooms.ts";
import { obey, type Command } from "./rounds.ts";
import { admitTo, takeSeat, wrongCode } from "./seating.ts";
import { releaseSeat, storeProgress, type Hold, type Report } from "./seats.ts";

/** The socket stays open after these. */
const HARMLESS: ErrorCode[] = ["not_the_host", "too_few_racers"];
/** The device may connect again after these. */
const PASSING: ErrorCode[] = ["faster_than_time", "rate_limited", "unavailable", "internal"];
/** A socket that has not answered for this many beats, or has not joined, is closed. */
const SILENT_BEATS = 5;
/** A stalled line delivers what it held all at once. */
const BURST_SECONDS = 10;
const GUESSES = { player: "playerRaceCodes", address: "addressRaceCodes" } as const;

type Message<Type> = Extract<DeviceMessage, { type: Type }>;

export interface Lobby {
  services: Services;
  /** Counts the socket among that player's until it is gone, or refuses. */
  admit(racer: Racer, caller: Caller): Promise<void>;
  publish(news: News): void;
}

/** One device's socket. Its messages are handled in order. */
export class Racer {
  hold: Hold | undefined;
  /** Resolves when the socket has closed and its seat has been let go. */
  readonly gone: Promise<void>;
  private room: StoredRoom | undefined;
  private shown = "";
  /** The last that the device has heard of each seat. */
  private readonly told = new Map<number, RacerPoints>();
  private proof: Proof | undefined;
  private turn = Promise.resolve();
  private isRefused = false;
  private silentBeats = 0;
  private recent = { sinceMs: 0, messages: 0, bytes: 0 };

  constructor(
    private readonly lobby: Lobby,
    private readonly socket: WebSocket,
    readonly address: string,
  ) {
    socket.on("message", (data: Buffer) => this.receive(data));
    socket.on("pong", () => this.hold && (this.silentBeats = 0));
    // It closes by itself after an error, such as a message past the limit.
    socket.on("error", () => undefined);
    this.gone = new Promise((resolve) => socket.on("close", () => resolve(this.inTurn(() => this.release()))));
  }

  get report(): Report {
    return { ...this.hold!, ...this.proof?.judged, seed: this.proof?.room.seed };
  }

  get round(): string | undefined {
    return this.room?.seed ? roundOf(this.room.seed) : undefined;
  }

  send(message: ServerMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  beat(): void {
    if (++this.silentBeats > SILENT_BEATS) return this.socket.terminate();
    this.socket.ping();
    if (this.room) this.send({ type: "beat", raceMs: this.raceMs });
  }

  tell(standings: RacerPoints[]): void {
    for (const standing of standings) this.told.set(standing[0], standing);
    if (standings.length > 0) this.send({ type: "standings", of: standings });
  }

  /** Tells the device of the room as it has been read: all of it if anything but the standings is new. */
  show(room: StoredRoom | undefined): void {
    const { deviceId, socketId } = this.hold!;
    const own = room?.seats.find((seat) => seat.deviceId === deviceId);
    if (!room || !own) return this.refuse(new Refusal("removed_from_race", "You are no longer in this race."));
    // Whatever took the seat has gone again, so the device may connect and have it back.
    if (own.socketId === null) return this.close();
    if (own.socketId !== socketId)
      return this.refuse(new Refusal("race_elsewhere", "This race is now open in another tab."));
    if (room.seed !== this.room?.seed) this.told.clear();
    this.room = room;
    const shown = shownRoom(room);
    const seats = shown.seats.map((seat) =>
      seat.state === "racing" ? { ...seat, ticks: 0, score: 0, points: 0 } : seat,
    );
    const text = JSON.stringify([{ ...shown, seats }, room.startsMs]);
    const publicUrl = this.lobby.services.settings.PUBLIC_URL;
    if (text !== this.shown) this.send({ type: "room", room: shown, you: own.seat, raceMs: this.raceMs, publicUrl });
    this.shown = text;
    // News that went by as the device was connecting, or that the database dropped.
    const stored = shown.seats.filter(({ kind, state }) => kind === "player" && state === "racing");
    this.tell(
      stored
        .map(({ seat, ticks, points }): RacerPoints => [seat, ticks, points])
        .filter(([seat, ticks, points]) => {
          const [, toldTicks, toldPoints] = this.told.get(seat) ?? [seat, 0, 0];
          return ticks >= toldTicks && points !== toldPoints;
        }),
    );
  }

  close(): void {
    this.socket.terminate();
  }

  private get raceMs(): number | null {
    const startsMs = this.room?.startsMs ?? null;
    return startsMs === null ? null : this.lobby.services.now() - startsMs;
  }

  private receive(data: Buffer): void {
    const nowMs = this.lobby.services.now();
    if (nowMs - this.recent.sinceMs > BURST_SECONDS * 1000) this.recent = { sinceMs: nowMs, messages: 0, bytes: 0 };
    const { messagesPerSecond, bytesPerSecond } = RACE_LIMITS;
    if (
      ++this.recent.messages > messagesPerSecond * BURST_SECONDS ||
      (this.recent.bytes += data.length) > bytesPerSecond * BURST_SECONDS
    )
      this.refuse(new Refusal("rate_limited", "This device has sent too many messages."));
    if (!this.isRefused) void this.inTurn(() => this.handle(data.toString()));
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return (this.turn = this.turn.then(work).catch((error: Error) => {
      const known = asRefusal(error);
      if (!known) this.lobby.services.log.error({ error: error.message, stack: error.stack }, "race message failed");
      this.refuse(known ?? serverFault());
    }));
  }

  private refuse({ code, message }: Refusal): void {
    if (this.isRefused) return;
    this.isRefused = !HARMLESS.includes(code);
    this.send({ type: "refused", code, message, isFinal: this.isRefused && !PASSING.includes(code) });
    if (this.isRefused) this.socket.close();
  }

  private async handle(text: string): Promise<void> {
    if (this.isRefused) return;
    const message = readMessage(text);
    if ((message.type === "join") !== (this.hold === undefined))
      throw new Refusal("bad_request", 'The first message, and no other, must be "join".');
    if (message.type === "join") await this.join(message);
    else if (message.type === "keys") await this.prove(message);
    else await this.command(message);
  }

  private async join({ player, code, language }: Message<"join">): Promise<void> {
    const { db, limiter, now } = this.lobby.services;
    const device = deviceOf(player);
    const caller = { address: this.address, device };
    await limiter.countCaller({ player: "playerRequests", address: "addressRequests" }, caller);
    await this.lobby.admit(this, caller);
    const [found] = await readRooms(db, [code], now());
    // Somebody else's guesses at this address must not keep a player from their own seat.
    if (!found?.seats.some(({ deviceId }) => deviceId === player.id)) {
      const isRight = await limiter.guardCaller(GUESSES, caller, () => found?.isPublic === false);
      if (!isRight) throw wrongCode();
    }
    const hold = { code, deviceId: player.id, socketId: randomUUID() };
    await asPlayer({ db, forPupils: "playing" }, device, async (tx, playerId) => {
      const room = await lockRoom(tx, code, now());
      if (!room) throw wrongCode();
      const role = await admitTo(tx, playerId, room);
      // A device that tired of waiting may be seated already, by a newer socket.
      if (this.socket.readyState !== this.socket.OPEN) throw new Refusal("unavailable", "The socket has closed.");
      await takeSeat(
        tx,
        room,
        { ...role, playerId, deviceId: player.id, nowMs: now(), setup: language && gameOf(room).setupOf(language) },
        hold.socketId,
      );
    });
    this.hold = hold;
    this.lobby.publish([code]);
  }

  private async command(command: Command): Promise<void> {
    const { db, limiter, now } = this.lobby.services;
    const { code, deviceId } = this.hold!;
    await limiter.count("playerRaceCommands", deviceId);
    // Whoever leaves is placed by all that they sent, and not by what the last beat stored.
    if (command.type === "leave") await this.storeProof();
    await db.transaction(async (tx) => {
      const room = await lockRoom(tx, code, now());
      if (room) await obey(tx, room, deviceId, command, now());
    });
    this.lobby.publish([code]);
  }

  private async prove({ round, inputs, ticks }: Message<"keys">): Promise<void> {
    const { db } = this.lobby.services;
    const { room, hold } = this;
    const own = room?.seats.find((seat) => seat.deviceId === hold!.deviceId);
    if (!room || round !== this.round || !own || !isAwaited(own)) return;
    const isFirst = this.proof?.room.seed !== room.seed;
    const proof = isFirst
      ? new Proof(
          await rulesOf({ ...room, setup: runSetupIn(room, own.setup) }),
          (await gameOf(room).mode.referee()).referee,
          room,
          own,
        )
      : this.proof!;
    const before = proof.progress;
    if (before.state !== "racing") return;
    // A batch that is refused must leave no progress to be stored.
    this.proof = undefined;
    proof.add(inputs, ticks, this.raceMs!);
    this.proof = proof;

    const { progress } = proof;
    if (isFirst || progress.points !== before.points)
      this.lobby.publish([room.code, round, own.seat, progress.ticks, progress.points]);
    if (progress.state === "racing") return;
    await storeProgress(db, hold!, room.seed!, proof.judged, progress.state === "finished" ? proof.pace : undefined);
    this.lobby.publish([room.code]);
  }

  private async storeProof(): Promise<void> {
    const { proof } = this;
    if (proof) await storeProgress(this.lobby.services.db, this.hold!, proof.room.seed!, proof.judged);
  }

  private async release(): Promise<void> {
    const { db, now } = this.lobby.services;
    const { hold } = this;
    if (!hold) return;
    await this.storeProof();
    await releaseSeat(db, hold, now());
    this.lobby.publish([hold.code]);
  }
}
