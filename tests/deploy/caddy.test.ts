import { json } from "node:stream/consumers";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../scripts/harness/browser.ts";
import { startCaddy } from "../../scripts/harness/caddy.ts";
import { Postgres, sql } from "../../scripts/harness/postgres.ts";
import { freePort, scratchFolder, spawnServer } from "../../scripts/harness/server-process.ts";
import { interruptedRun, openWithStored } from "../../scripts/harness/stored-data.ts";
import { click, midRun, retire, see, skipName } from "../support/app.ts";
import { havePostgres, haveProgram } from "../support/needs.ts";
import { runScoring } from "../support/runs.ts";

describe.runIf(havePostgres() && haveProgram("caddy"))("behind deploy/Caddyfile", () => {
  let postgres, caddy, settings, ports, servers;
  const start = (index) => spawnServer({ ...settings, PORT: String(ports[index]) });
  const submit = async (request, options) => {
    const response = await caddy.send("/api/v1/submit", { method: "POST", ...options }, JSON.stringify(request));
    return { status: response.statusCode, body: await json(response).catch(() => null) };
  };

  beforeAll(async () => {
    postgres = await Postgres.create();
    const port = await freePort();
    ports = [await freePort(), await freePort()];
    settings = {
      DATABASE_URL: await postgres.createDatabase(),
      PUBLIC_URL: `https://localhost:${port}`,
      TRUST_PROXY: "1",
      STOP_DELAY_MS: "3000",
      RATE_LIMIT_SCALE: "100",
      METRICS_TOKEN: "scraper",
      LOG_LEVEL: "warn",
    };
    servers = await Promise.all([0, 1].map(start));
    caddy = await startCaddy(port, ports);
  });
  afterAll(async () => {
    await Promise.all([caddy.stop(), ...servers.map((server) => server.stop("SIGKILL"))]);
    postgres.destroy();
  });

  test("the app installs, a score is ranked, and a live board and a race flow", async () => {
    const options = launchOptions();
    // Node's requests below check the certificate. The browser has no way to trust one root for one run.
    options.args.push("--ignore-certificate-errors");
    const context = await chromium.launchPersistentContext(scratchFolder(), options);
    onTestFinished(() => context.close());
    const page = await context.newPage();
    await openWithStored(page, caddy.url, interruptedRun(await midRun()));
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const cdp = await context.newCDPSession(page);
    expect((await cdp.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);

    await see(page, "PAUSED");
    await retire(page);
    await skipName(page);
    await expect.poll(() => sql(settings.DATABASE_URL, "select 1 from runs where status = 'ranked'")).toHaveLength(1);

    const stream = await caddy.send("/api/v1/leaderboard/stream");
    await submit((await runScoring(1200, "live")).request);
    let text = "";
    for await (const chunk of stream) if ((text += chunk).includes("event:")) break;
    expect(text).toContain("event: changed");

    await page.goto(`${caddy.url}/#/liverace`);
    const socket = page.waitForEvent("websocket");
    await click(page, "Race now");
    expect((await socket).url()).toMatch(/^wss:\/\/localhost/);
    await page.locator("[data-targets] > li").first().waitFor({ state: "attached" });
  });

  test("players' addresses are told apart, and a forged one is not believed", async () => {
    const headers = { "X-Forwarded-For": "203.0.113.9" };
    await sql(settings.DATABASE_URL, "delete from rate_counters");
    for (const localAddress of ["127.0.0.2", "127.0.0.3"])
      await submit((await runScoring(1100, localAddress)).request, { localAddress, headers });
    expect(
      await sql(settings.DATABASE_URL, "select points from rate_counters where key like 'addressReplays:%'"),
    ).toEqual([{ points: 1 }, { points: 1 }]);
  });

  test("/metrics is closed, though a process serves it", async () => {
    for (const path of ["/metrics", "/METRICS", "/metrics/", "/metrics?x"]) {
      expect((await fetch(servers[0].url + path)).status, path).toBe(401);
      expect((await caddy.send(path)).resume().statusCode, path).toBe(404);
    }
  });

  test("replacing the processes one at a time under load fails no submit", async () => {
    const runs = await Promise.all(Array.from({ length: 60 }, (_, index) => runScoring(1100, `rolling ${index}`)));
    const answers = [];
    let isReplaced = false;
    const senders = Array.from({ length: 3 }, async (_, sender) => {
      for (let turn = sender; !isReplaced || turn < runs.length; turn += 3)
        answers.push((await submit(runs[turn % runs.length].request)).status);
    });
    for (const index of [0, 1]) {
      expect(await servers[index].stop()).toBe(0);
      servers[index] = await start(index);
    }
    isReplaced = true;
    await Promise.all(senders);
    expect(answers.filter((status) => status >= 300)).toEqual([]);
    const ids = runs.map(({ request }) => request.runId);
    expect(await sql(settings.DATABASE_URL, "select 1 from runs where id = any($1)", [ids])).toHaveLength(runs.length);
  });

  test("with the database down the app loads and the API says why it cannot answer, even from a new process", async () => {
    postgres.kill();
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
    // Once Caddy has dropped both, only a health check that passes brings one back.
    await expect.poll(async () => (await caddy.send("/")).resume().statusCode).toBeGreaterThanOrEqual(502);
    servers[0] = await start(0);
    expect((await caddy.send("/")).resume().statusCode).toBe(200);
    for (const path of ["/api/v1/leaderboard", "/health"])
      expect((await json(await caddy.send(path))).error.code).toBe("unavailable");
  });
});
