import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import { encodeInputs } from "../../src/core/engine/codec.ts";
import type { RunRecord } from "../../src/core/engine/record.ts";
import type { LanguageCode } from "../../src/core/languages/registry.ts";
import { gameOf } from "../../src/core/liverace/games.ts";
import { API_ROOT, type Credentials } from "../../src/protocol/api.ts";
import {
  RACE_SOCKET,
  roundOf,
  runSetupIn,
  type DeviceMessage,
  type Room,
  type Seat,
  type ServerMessage,
} from "../../src/protocol/races.ts";

type Refused = Extract<ServerMessage, { type: "refused" }>;

/** The bot's whole race in the room's round. */
export async function botRace(
  room: Pick<Room, "season" | "setup" | "seed"> & Partial<Pick<Room, "game" | "list">>,
  keysPerSecond: number,
  player = "1",
): Promise<RunRecord> {
  const { season, seed } = room;
  const setup = runSetupIn(room, room.setup);
  const { mode } = gameOf(room);
  const [rules, { referee }] = await Promise.all([mode.load(season, setup), mode.referee()]);
  return referee.playBot(
    rules,
    { mode: mode.id, season, setup, seed: seed! },
    { msPerKey: Math.round(1000 / keysPerSecond), wrongKeysPerThousand: 30, timing: "human", player },
  );
}

/** A device in a race, with no screen. It emits each message that it hears. */
export class BareRacer extends EventEmitter<{ message: [ServerMessage] }> {
  room: Room | undefined;
  seat = 0;
  refused: Refused | undefined;
  /** The points that standings have told of, by seat. */
  readonly points = new Map<number, number>();
  readonly socket: WebSocket;
  private sentInputs = 0;

  constructor(
    url: string,
    player: Credentials,
    code: string,
    headers: Record<string, string> = {},
    language?: LanguageCode,
  ) {
    super();
    this.socket = new WebSocket(url.replace("http", "ws") + API_ROOT + RACE_SOCKET, { headers });
    this.socket.on("open", () => this.send({ type: "join", player, code, language }));
    this.socket.on("message", (data: Buffer) => this.hear(JSON.parse(data.toString()) as ServerMessage));
  }

  get own(): Seat | undefined {
    return this.room?.seats.find(({ seat }) => seat === this.seat);
  }

  send(message: DeviceMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Sends what the record holds up to that tick, and has not been sent. */
  sendKeys(record: RunRecord, ticks = record.ticks): void {
    const from = this.sentInputs;
    while ((record.inputs[this.sentInputs]?.tick ?? Infinity) <= ticks) this.sentInputs++;
    const inputs = encodeInputs(record.inputs.slice(from, this.sentInputs));
    this.send({ type: "keys", round: roundOf(record.seed), inputs, ticks });
  }

  async until(isSo: (racer: this) => unknown): Promise<this> {
    while (!isSo(this)) await once(this, "message");
    return this;
  }

  private hear(message: ServerMessage): void {
    if (message.type === "room") {
      if (message.room.seed !== this.room?.seed) this.sentInputs = 0;
      [this.room, this.seat] = [message.room, message.you];
    } else if (message.type === "standings") for (const [seat, , points] of message.of) this.points.set(seat, points);
    else if (message.type === "refused") this.refused = message;
    this.emit("message", message);
  }
}
