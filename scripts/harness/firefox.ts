import { spawn, type ChildProcess } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, scratchFolder } from "./server-process.ts";

const WEBDRIVER_KEYS: Record<string, string> = {
  Enter: "\ue006",
  Backspace: "\ue003",
  ArrowDown: "\ue015",
  ArrowRight: "\ue014",
};

/** Loopback is reached directly; everything else goes to a proxy port that refuses. */
function offlinePrefs(refusingPort: number): Record<string, unknown> {
  return {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": refusingPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": refusingPort,
    "network.proxy.no_proxies_on": "127.0.0.1, localhost",
    "network.dns.disablePrefetch": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "app.update.enabled": false,
    "app.normandy.enabled": false,
    "toolkit.telemetry.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "network.manage-offline-status": false,
  };
}

/** An old Firefox from conda-forge, driven over WebDriver. Playwright cannot drive these versions. */
export class Firefox {
  private constructor(
    private readonly driver: ChildProcess,
    private url: string,
  ) {}

  /** `prefix` is the conda environment that holds firefox and geckodriver. */
  static async launch(prefix: string): Promise<Firefox> {
    const port = await freePort();
    // Its content sandbox cannot start in a container, so only our own pages may be loaded.
    const env = { ...process.env, MOZ_DISABLE_CONTENT_SANDBOX: "1", HOME: scratchFolder() };
    const firefox = new Firefox(
      spawn(join(prefix, "bin/geckodriver"), ["--port", String(port)], { env, stdio: "ignore" }),
      `http://127.0.0.1:${port}`,
    );
    for (let waited = 0; waited < 300 && !(await fetch(`${firefox.url}/status`).catch(() => null)); waited++)
      await sleep(100);
    const options = {
      binary: join(prefix, "bin/FirefoxApp/firefox"),
      args: ["-headless"],
      prefs: offlinePrefs(await freePort()),
    };
    try {
      const { sessionId } = await firefox.send<{ sessionId: string }>("/session", {
        capabilities: { alwaysMatch: { "moz:firefoxOptions": options } },
      });
      firefox.url += `/session/${sessionId}`;
    } catch (error) {
      firefox.driver.kill();
      throw error;
    }
    return firefox;
  }

  /** The window will not go under 450 px, so the content area is sized from the browser's own side. */
  async resize(width: number, height: number): Promise<void> {
    await this.send("/moz/context", { context: "chrome" });
    await this.evaluate(
      `gBrowser.selectedBrowser.style.cssText = "min-width:${width}px;max-width:${width}px;min-height:${height}px;max-height:${height}px"`,
    );
    await this.send("/moz/context", { context: "content" });
  }

  async goto(url: string): Promise<void> {
    await this.send("/url", { url });
  }

  evaluate<T>(expression: string): Promise<T> {
    return this.send("/execute/sync", { script: `return ${expression}`, args: [] });
  }

  async press(key: string): Promise<void> {
    const value = WEBDRIVER_KEYS[key] ?? key;
    // WebDriver has no soft keys.
    if (value.length > 1)
      await this.evaluate(
        `document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "${key}", bubbles: true, cancelable: true }))`,
      );
    else
      await this.send("/actions", {
        actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }],
      });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.send<string>("/screenshot", undefined, "GET"), "base64");
  }

  async close(): Promise<void> {
    await this.send("", undefined, "DELETE").finally(() => this.driver.kill());
  }

  private async send<T>(path: string, body?: object, method = "POST"): Promise<T> {
    const response = await fetch(this.url + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value: T & { message?: string } };
    if (!response.ok) throw new Error(`Firefox: ${value.message}`);
    return value;
  }
}
