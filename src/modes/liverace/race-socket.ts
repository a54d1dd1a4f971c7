import { BEAT_MS, type DeviceMessage, type ServerMessage } from "../../protocol/races.ts";

const FIRST_RETRY_MS = 300;
const SLOWEST_RETRY_MS = 3000;
/** A line that has died says nothing, so silence for this long counts as a drop. */
const SILENCE_MS = 3.5 * BEAT_MS;

export interface Listener {
  hear(message: ServerMessage): void;
  onDrop(): void;
}

/** A socket that connects again by itself, and opens each time with `greeting`. */
export class RaceSocket {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly url: string,
    private readonly greeting: DeviceMessage,
    private readonly listener: Listener,
  ) {}

  readonly connect = (): void => {
    const socket = (this.socket = new WebSocket(this.url));
    socket.onopen = () => this.send(this.greeting);
    socket.onclose = this.drop;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as ServerMessage;
      if (message.type === "beat") this.retryMs = FIRST_RETRY_MS;
      this.wait(this.drop, SILENCE_MS);
      this.listener.hear(message);
    };
    this.wait(this.drop, SILENCE_MS);
  };

  /** Nothing is queued: each new socket is told all that it needs. */
  send(message: DeviceMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  private readonly drop = (): void => {
    this.close();
    // Scattered, so that a process that restarts is not met by everybody at once.
    this.wait(this.connect, this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(SLOWEST_RETRY_MS, this.retryMs * 2);
    this.listener.onDrop();
  };

  private wait(then: () => void, ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
