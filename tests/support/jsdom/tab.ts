import { EventEmitter, once, setMaxListeners } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Script } from "node:vm";
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import { vi } from "vitest";
import scriptPath from "virtual:app-script";
import { HOLD_FRAMES } from "../../../scripts/harness/frames.ts";
import { scratchFolder } from "../../../scripts/harness/server-process.ts";
import { seededTabScript } from "../chance.ts";
import { Keyboard } from "./keyboard.ts";
import { Locator } from "./locator.ts";
import { Network } from "./network.ts";
import { addBroadcastChannel, addCanvas, addEventSource, addLayout, addStorage, addTimers } from "./stand-ins.ts";

const { JSDOM, VirtualConsole } = createRequire(import.meta.url)("jsdom");
const BOOT = readFileSync("public/boot.js", "utf8");
// jsdom cannot load a page anew, and its `location` cannot be replaced.
const APP = new Script(`(location) => { ${readFileSync(scriptPath, "utf8")} }`, { filename: scriptPath });

/** One browser's storage and tabs: Playwright's context. */
export class JsdomDevice {
  indexedDB = new IDBFactory();
  localStorage = new Map();
  channels = new Set();
  tabs = [];
  requests = [];
  isOffline = false;

  /** `faults` collects uncaught errors, and requests to other hosts. */
  constructor(options, faults) {
    Object.assign(this, { options, faults });
  }

  async newPage() {
    return this.tabs[this.tabs.push(new Tab(this)) - 1];
  }

  async setOffline(isOffline) {
    this.isOffline = isOffline;
    for (const { window } of this.tabs) window?.dispatchEvent(new window.Event(isOffline ? "offline" : "online"));
  }

  async close() {
    await Promise.all(this.tabs.map((tab) => tab.close()));
    await Promise.all(this.requests);
  }
}

/** The real app in jsdom, behind the part of Playwright's page that needs no layout. */
class Tab extends EventEmitter {
  sessionStorage = new Map();
  chance = seededTabScript();
  keyboard = new Keyboard(this);
  root = new Locator(this, "", () => [this.window.document]);
  clock = { fastForward: async (ms) => this.timers.fastForward(ms) };

  constructor(device) {
    super();
    this.device = device;
    this.network = new Network(device, (request) => {
      if (!request.url().startsWith("http://127.0.0.1:")) device.faults.push(request.url());
      this.emit("request", request);
    });
    for (const name of ["locator", "getByText", "getByRole", "getByLabel"])
      this[name] = this.root[name].bind(this.root);
  }

  context = () => this.device;
  url = () => this.window.location.href;
  /** Lets the page draw what has just happened. */
  settle = () => setImmediate();
  waitForEvent = async (name) => (await once(this, name))[0];
  route = async (glob, handle, { times = Infinity } = {}) => void this.network.routes.push({ glob, handle, times });
  unroute = async (glob) => void (this.network.routes = this.network.routes.filter((route) => route.glob !== glob));

  async evaluate(work, argument) {
    const result = await (typeof work === "string" ? this.window.eval(work) : this.window.eval(`(${work})`)(argument));
    await this.settle();
    return result;
  }

  async waitForFunction(work, argument) {
    const value = await vi.waitUntil(() => this.evaluate(work, argument), { timeout: 30_000, interval: 20 });
    return { jsonValue: async () => value };
  }

  async goto(url) {
    const [page, address] = url.split("#");
    if (address === undefined || page !== this.window?.location.href.split("#")[0]) return this.load(url, null);
    // The app may have begun a step back in history, which takes jsdom two turns and would undo this one.
    for (let turn = 0; turn < 3; turn++) await new Promise((resolve) => setTimeout(resolve));
    await this.evaluate((hash) => void (location.hash = hash), address);
  }

  reload() {
    return this.load(this.url(), this.window.history.state);
  }

  /** The window is left whole for the promises that still hold it, but has no timers and no network. */
  async close() {
    if (!this.window || this.closing.signal.aborted) return;
    this.window.dispatchEvent(new this.window.Event("pagehide"));
    this.closing.abort();
    this.timers.stop();
  }

  async load(url, historyState) {
    void this.close();
    const { device } = this;
    const { signal: closed } = (this.closing = new AbortController());
    setMaxListeners(0, closed);
    const noteFault = (error) => closed.aborted || device.faults.push(error.stack);
    const virtualConsole = new VirtualConsole().on("jsdomError", (error) => noteFault(error.cause ?? error));
    const options = { url, virtualConsole, runScripts: "outside-only", pretendToBeVisual: true };
    const dom = new JSDOM('<!doctype html><html lang="en"><div id="app"></div>', options);
    const window = (this.window = dom.window);
    window.history.replaceState(historyState, "");
    Object.assign(window, { indexedDB: device.indexedDB, IDBKeyRange, AbortController, TextEncoder, TextDecoder });
    window.fetch = (path, init = {}) => this.network.fetch(new URL(path, url).href, init, closed);
    Object.defineProperties(window.navigator, {
      onLine: { get: () => !device.isOffline },
      language: { value: device.options.locale ?? "en-US" },
    });
    this.timers = addTimers(window, noteFault);
    addStorage(window, "localStorage", device.localStorage);
    addStorage(window, "sessionStorage", this.sessionStorage);
    addBroadcastChannel(window, device.channels, closed);
    addEventSource(window);
    addLayout(window, device.options);
    addCanvas(window);
    this.catchDownloads(window);
    if (new URL(url).pathname !== "/") return;

    const moves = {
      reload: () => void (closed.aborted || this.reload()),
      replace: (next) => void (closed.aborted || this.load(next, null)),
    };
    window.eval(`${HOLD_FRAMES};${this.chance};${BOOT}`);
    APP.runInContext(dom.getInternalVMContext())(
      new Proxy(moves, { get: (_, key) => moves[key] ?? window.location[key] }),
    );
    await this.settle();
  }

  catchDownloads(window) {
    let blob;
    Object.assign(window.URL, { createObjectURL: (made) => ((blob = made), "blob:file"), revokeObjectURL() {} });
    window.addEventListener("click", async (event) => {
      if (!event.target.download) return;
      event.preventDefault();
      const path = join(scratchFolder(), event.target.download);
      writeFileSync(path, Buffer.from(await blob.arrayBuffer()));
      this.emit("download", { path: async () => path });
    });
  }
}
