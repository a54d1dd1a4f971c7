import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import express from "express";
import { unzipSync } from "fflate";
import { afterAll, expect, onTestFinished } from "vitest";
import { Firefox } from "../../scripts/harness/firefox.ts";
import { HOLD_FRAMES } from "../../scripts/harness/frames.ts";
import { scratchFolder } from "../../scripts/harness/server-process.ts";
import { buildPackage } from "../../scripts/kaios/package.ts";

/** What KaiOS applies to a privileged app. */
const PHONE_POLICY =
  "default-src * data: blob:; script-src 'self'; object-src 'none'; style-src 'self' 'unsafe-inline'";
const FAKE_SDK = `window.ads = []; window.getKaiAd = function (options) {
  var ad = { options: options, calls: [], on: function (name, handler) { ad[name] = handler; }, call: function (name) { ad.calls.push(name); } };
  ads.push(ad);
  if (!window.neverLoads) options.onready(ad);
};`;

export const textOf = (bytes) => Buffer.from(bytes).toString();

export async function buildPackages(apiUrl) {
  const packages = {};
  const sdkFile = join(scratchFolder(), "sdk.js");
  writeFileSync(sdkFile, FAKE_SDK);
  const settings = { apiUrl, developer: "Tests" };
  packages["3"] = unzipSync(await buildPackage("3", settings));
  packages["2.5"] = unzipSync(await buildPackage("2.5", settings));
  packages.ads = unzipSync(
    await buildPackage("3", { ...settings, ads: { publisher: "publisher-id", sdkFile, isTest: true, every: 2 } }),
  );
  return packages;
}

/** Serves an unzipped package on an origin of its own, with no fallback for unknown paths. */
export async function install(files) {
  const server = express()
    .use((request, response) => {
      const name = request.path.slice(1);
      if (name === "blank.html") return response.send("<!doctype html><title>Blank</title>");
      if (!files[name]) return response.status(404).end();
      response
        .set("Content-Security-Policy", PHONE_POLICY)
        .type(name.split(".").at(-1) || "html")
        .send(Buffer.from(files[name]));
    })
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Gives a function that installs a package for the old Firefox that stands in for its phone. Each has a new origin, and so no data. */
export function useFirefoxes(packages) {
  const firefoxes = {};
  afterAll(() => Promise.all(Object.values(firefoxes).map((firefox) => firefox.close())));
  return async (generation) => {
    const isOld = generation === "2.5";
    const firefox = (firefoxes[generation] ??= await Firefox.launch(process.env[isOld ? "FIREFOX_68" : "FIREFOX_89"]));
    await firefox.resize(240, 294);
    const files = packages[generation];
    const gecko48 = isOld ? readFileSync("tests/support/gecko48.js", "utf8") : "";
    const origin = await install({ ...files, "boot.js": `${HOLD_FRAMES};${gecko48}${textOf(files["boot.js"])}` });
    // Its page would otherwise go on talking to the server in the next test.
    onTestFinished(() => firefox.goto("about:blank"));
    return { firefox, origin };
  };
}

/** The name that a chain such as `a.b().c` begins with. */
const rootName = (node) =>
  node && (node.name ?? (node.type === "ThisExpression" ? "_" : rootName(node.object ?? node.callee)));

/** The plugin searches its whole table for each access. Nearly all begin with a minified local, as no built-in's name is so short. */
const compatOfGlobals = {
  ...compat.rules.compat,
  create(context) {
    const listeners = compat.rules.compat.create(context);
    for (const type of ["MemberExpression", "CallExpression"]) {
      const check = listeners[type];
      listeners[type] = (node) => rootName(node)?.length <= 2 || check(node);
    }
    return listeners;
  },
};

export function expectFitForGecko48(files) {
  for (const name of Object.keys(files).filter((each) => each.endsWith(".js"))) {
    const code = textOf(files[name]);
    expect(/.{0,40}\\[pP]\{.{0,40}/.exec(code)?.[0], `a Unicode property in ${name}`).toBeUndefined();
    const config = {
      plugins: { compat: { rules: { compat: compatOfGlobals } } },
      languageOptions: { ecmaVersion: 2015, sourceType: "script" },
      rules: { "compat/compat": "error", "no-restricted-syntax": ["error", "VariableDeclaration[kind!=var]"] },
    };
    // These are supplied by src/platform/gecko48.ts, or used only after a check that they exist.
    // Without `Symbol.toStringTag` the bundler sets a harmless "undefined" key; `document.body` is there, on HTMLDocument.
    const settings = {
      browsers: ["firefox 48"],
      lintAllEsApis: true,
      polyfills: [
        "queueMicrotask",
        "Object.fromEntries",
        "AbortController",
        "navigator.storage",
        "navigator.wakeLock",
        "SpeechSynthesisUtterance",
        "Object.getOwnPropertyDescriptors",
        "Symbol.toStringTag",
        "document.body",
      ],
    };
    expect(new Linter().verify(code, { ...config, settings }).map(({ message }) => message)).toEqual([]);
  }
  expect(textOf(files["assets/style.css"])).not.toMatch(
    /display:\s*grid|[;{]\s*(gap|inset|aspect-ratio):|\b(min|max|clamp)\(|:is\(|:has\(|:focus-visible|#[\da-f]{8}\b/,
  );
}
