import { KEYPAD_SCREEN, TABLET_SCREEN, TOUCH_SCREEN } from "../../../src/platform/device.ts";

// What the app needs of a browser and jsdom lacks. Nothing is drawn, styled or heard.

const nothing = () => {};
const DRAWING = `arc beginPath clearRect clip closePath drawImage ellipse fill fillRect fillText lineTo moveTo
  putImageData rect restore rotate save scale setTransform stroke strokeRect strokeText translate`.split(/\s+/);

export function addCanvas(window) {
  window.HTMLCanvasElement.prototype.getContext = function () {
    return {
      ...Object.fromEntries(DRAWING.map((name) => [name, nothing])),
      canvas: this,
      measureText: (text) => ({ width: 6 * text.length }),
      createLinearGradient: () => ({ addColorStop: nothing }),
      createRadialGradient: () => ({ addColorStop: nothing }),
    };
  };
  window.ImageData = class {};
  window.FontFace = class {
    async load() {}
  };
  window.document.fonts = Object.assign(new window.EventTarget(), { load: async () => [], add: nothing });
}

/** The controls stand in one column, which never scrolls, so the arrow keys reach them in order. */
export function addLayout(window, { viewport: { width, height }, hasTouch = false }) {
  const media = {
    [TOUCH_SCREEN]: hasTouch,
    [KEYPAD_SCREEN]: Math.max(width, height) <= 320,
    [TABLET_SCREEN]: Math.min(width, height) >= 600,
  };
  const matchMedia = (query) => ({ matches: media[query] ?? false, addListener: nothing });
  Object.assign(window, { innerWidth: width, innerHeight: height, matchMedia });
  window.getComputedStyle = () => ({ fontSize: media[KEYPAD_SCREEN] ? "12px" : "16px", lineHeight: "16px" });
  Object.defineProperty(window.Element.prototype, "scrollTop", { get: () => 0, set: nothing });
  let controls;
  window.Element.prototype.getBoundingClientRect = function () {
    controls ??= [...window.document.querySelectorAll("button, input, textarea, [tabindex]")];
    queueMicrotask(() => (controls = undefined));
    const row = controls.indexOf(this);
    return row < 0 ? new window.DOMRect(0, 0, width, height) : new window.DOMRect(0, 20 * row, width, 20);
  };
}

/** Timers that end with their page, and that a test can bring forward. */
export function addTimers(window, onError) {
  const timers = new Map();
  let [lastId, isStopped] = [0, false];
  const clear = (id) => (clearTimeout(timers.get(id)?.handle), timers.delete(id));
  function start(run, ms = 0, repeats = false, id = ++lastId) {
    const fire = () => {
      clear(id);
      if (repeats) start(run, ms, true, id);
      try {
        run();
      } catch (error) {
        onError(error);
      }
    };
    if (!isStopped) timers.set(id, { fire, dueAtMs: Date.now() + ms, handle: setTimeout(fire, ms) });
    return id;
  }
  Object.assign(window, {
    setTimeout: (run, ms) => start(run, ms),
    setInterval: (run, ms) => start(run, ms, true),
    requestAnimationFrame: (run) => start(() => run(window.performance.now()), 16),
    clearTimeout: clear,
    clearInterval: clear,
    cancelAnimationFrame: clear,
  });
  return {
    fastForward(ms) {
      for (const [id, { fire, dueAtMs }] of [...timers]) if (timers.has(id) && dueAtMs <= Date.now() + ms) fire();
    },
    stop() {
      isStopped = true;
      [...timers.keys()].forEach(clear);
    },
  };
}

/** `channels` are those of the device's open pages. */
export function addBroadcastChannel(window, channels, closed) {
  window.BroadcastChannel = class {
    constructor() {
      channels.add(this);
      closed.addEventListener("abort", () => channels.delete(this));
    }

    postMessage(data) {
      for (const other of channels) if (other !== this) other.receive(structuredClone(data));
    }

    receive(data) {
      window.setTimeout(() => this.onmessage({ data }));
    }
  };
}

export function addEventSource(window) {
  window.EventSource = class extends EventTarget {
    static CLOSED = 2;
    closing = new AbortController();

    constructor(url) {
      super();
      this.read(url).catch(() => (this.readyState = window.EventSource.CLOSED));
    }

    async read(url) {
      const response = await window.fetch(url, { signal: this.closing.signal });
      if (!response.ok) throw new Error("The stream was refused.");
      this.onopen();
      for await (const text of response.body.pipeThrough(new TextDecoderStream()))
        for (const [, name] of text.matchAll(/^event: ?(\w+)/gm)) this.dispatchEvent(new Event(name));
    }

    close() {
      this.closing.abort();
    }
  };
}

/** `items` outlives the page. */
export function addStorage(window, name, items) {
  const value = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, String(text)),
    removeItem: (key) => void items.delete(key),
  };
  Object.defineProperty(window, name, { value });
}
