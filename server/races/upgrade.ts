import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import type { Express, Request } from "express";
import { API_ROOT } from "../../src/protocol/api.ts";
import { ERROR_STATUS } from "../../src/protocol/errors.ts";
import { RACE_SOCKET } from "../../src/protocol/races.ts";
import { addressOf } from "../http/route.ts";
import type { RaceHub } from "./hub.ts";

/** Node hands over every request that offers an upgrade, and some clients offer HTTP/2 with each. They are served as usual. */
function decline(server: Server, { method, url, headers }: IncomingMessage, socket: Duplex, head: Buffer): void {
  const lines = Object.entries(headers).filter(([name]) => name !== "upgrade");
  const text = [`${method} ${url} HTTP/1.1`, ...lines.map(([name, value]) => `${name}: ${String(value)}`), "\r\n"];
  socket.unshift(Buffer.concat([Buffer.from(text.join("\r\n"), "latin1"), head]));
  server.emit("connection", socket);
}

/** `hub` is undefined until the database is ready. */
export function serveRaceSockets(server: Server, app: Express, hub: () => RaceHub | undefined): void {
  server.on("upgrade", (request, socket, head) => {
    if (request.url !== API_ROOT + RACE_SOCKET) return decline(server, request, socket, head);
    socket.on("error", () => socket.destroy());
    const races = hub();
    if (!races)
      return socket.end(`HTTP/1.1 ${ERROR_STATUS.unavailable} Refused\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
    // As Express does, so that the address is found behind the same proxies.
    races.accept(request, socket, head, addressOf(Object.setPrototypeOf(request, app.request) as Request));
  });
}
