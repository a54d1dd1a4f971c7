import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { LIMITS } from "../../src/protocol/limits.ts";
import { BEAT_MS, RACE_LIMITS, type RacerPoints } from "../../src/protocol/races.ts";
import type { Caller } from "../http/caller.ts";
import { OpenConnections } from "../http/connections.ts";
import type { Services } from "../services.ts";
import { Racer, type Lobby } from "./racer.ts";
import { Relay, type News } from "./relay.ts";
import { clearOldRooms, lockRoom, PRESENCE_MS, readRooms } from "./rooms.ts";
import { isChangeDue, keepTime } from "./rounds.ts";
import { keepSeats } from "./seats.ts";

const CLEAR_MS = 600_000;

/** This process's sockets. It keeps nothing of a room that the database or the devices do not have. */
export class RaceHub implements Lobby {
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: RACE_LIMITS.messageBytes });
  private readonly racers = new Set<Racer>();
  /** The sockets that have not yet been admitted as a player's, oldest first. */
  private readonly unnamed = new Set<Racer>();
  private readonly places: OpenConnections;
  private readonly relay: Relay;
  private readonly unread = new Set<string>();
  private reading: Promise<void> | undefined;
  private keeping: Promise<void> | undefined;
  private timers: NodeJS.Timeout[] = [];

  constructor(readonly services: Services) {
    this.relay = new Relay(services.db);
    this.places = new OpenConnections(services.db, "Too many races are open. Try again in a minute.");
  }

  async start(): Promise<void> {
    const { db, now } = this.services;
    await this.relay.listen((news) => this.hear(news));
    this.timers = [
      setInterval(() => this.beat(), BEAT_MS),
      setInterval(() => void clearOldRooms(db, now()).catch(this.logFailure), CLEAR_MS),
    ];
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer, address: string): void {
    this.sockets.handleUpgrade(request, socket, head, (webSocket) => {
      this.makeRoom(address);
      const racer = new Racer(this, webSocket, address);
      this.racers.add(racer);
      this.unnamed.add(racer);
      void racer.gone.then(() => {
        this.racers.delete(racer);
        this.unnamed.delete(racer);
      });
    });
  }

  async admit(racer: Racer, caller: Caller): Promise<void> {
    const givePlaceBack = await this.places.take(caller);
    this.unnamed.delete(racer);
    void racer.gone.then(givePlaceBack);
  }

  publish(news: News): void {
    this.relay.publish(news);
  }

  /** The devices connect again, to this process or another. */
  async stop(): Promise<void> {
    this.timers.forEach(clearInterval);
    this.sockets.close();
    for (const racer of this.racers) racer.close();
    await Promise.all([...this.racers].map(({ gone }) => gone));
    await Promise.all([this.reading, this.keeping]);
    await this.relay.flush();
  }

  private readonly logFailure = (error: Error): void =>
    this.services.log.warn({ error: error.message }, "races could not use the database");

  /** A player says who they are at once, so the longest silent socket goes. Refusing the newest would let one user shut out an address. */
  private makeRoom(address: string): void {
    const { perAddress, perProcess } = LIMITS.connections;
    if (this.unnamed.size < perAddress) return;
    const all = [...this.unnamed];
    const neighbours = all.filter((racer) => racer.address === address);
    const [oldest] = neighbours.length >= perAddress ? neighbours : all.length >= perProcess ? all : [];
    if (!oldest) return;
    this.unnamed.delete(oldest);
    oldest.close();
  }

  private byRoom(): Map<string, Racer[]> {
    const rooms = new Map<string, Racer[]>();
    for (const racer of this.racers)
      if (racer.hold) rooms.set(racer.hold.code, [...(rooms.get(racer.hold.code) ?? []), racer]);
    return rooms;
  }

  private hear(news: News[]): void {
    const rooms = this.byRoom();
    const standings = new Map<Racer, RacerPoints[]>();
    for (const [code, round, ...standing] of news) {
      if (round === undefined && rooms.has(code)) this.unread.add(code);
      for (const racer of rooms.get(code) ?? [])
        if (round !== undefined && racer.round === round)
          standings.set(racer, [...(standings.get(racer) ?? []), standing as RacerPoints]);
    }
    for (const [racer, of] of standings) racer.tell(of);
    this.readSoon();
  }

  /** Reading every room finds what no news tells of: the time, a ban, a deletion, a process that has died. */
  private beat(): void {
    const { db, now } = this.services;
    for (const racer of this.racers) racer.beat();
    const seated = [...this.racers].filter(({ hold }) => hold);
    if (seated.length === 0) return;
    const reports = seated.map(({ report }) => report);
    this.keeping ??= keepSeats(db, reports, now() + PRESENCE_MS)
      .catch(this.logFailure)
      .then(() => {
        this.keeping = undefined;
        for (const { code } of reports) this.unread.add(code);
        this.readSoon();
      });
  }

  /** One read at a time, so that an older room is never shown after a newer. */
  private readSoon(): void {
    if (this.unread.size === 0) return;
    this.reading ??= this.read()
      .catch(this.logFailure)
      .then(() => {
        this.reading = undefined;
        this.readSoon();
      });
  }

  private async read(): Promise<void> {
    const { db, now } = this.services;
    // Taken first: whoever joins during the read may not be in it.
    const racers = this.byRoom();
    const codes = [...this.unread].filter((code) => racers.has(code));
    this.unread.clear();
    if (codes.length === 0) return;
    const rooms = new Map((await readRooms(db, codes, now())).map((room) => [room.code, room]));
    for (const code of codes) for (const racer of racers.get(code)!) racer.show(rooms.get(code));
    for (const { code } of [...rooms.values()].filter((room) => isChangeDue(room, now()))) {
      await db.transaction(async (tx) => {
        const room = await lockRoom(tx, code, now());
        if (room) await keepTime(tx, room, now());
      });
      this.publish([code]);
    }
  }
}
