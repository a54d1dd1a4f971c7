// Prints the menu as a new player sees it on each device, and its texts in each language, for index.html. It is a process of its own, since the app
// needs a browser's globals.
import { createRequire } from "node:module";
import { runnerImport } from "vite";
import { buildSettings } from "../../build-settings.config.ts";
import { translatedLanguages, translationsOf } from "../messages/compile.ts";

interface FirstPaint {
  DEVICE_MEDIA: string[];
  menuMarkup(): string;
}

const { JSDOM } = createRequire(import.meta.url)("jsdom") as { JSDOM: new () => { window: typeof globalThis } };
const { window } = new JSDOM();
const { document, navigator, getComputedStyle, innerHeight } = window;
const settings = Object.entries(buildSettings()).map(([name, value]) => [name, JSON.parse(value) as unknown]);
const globals = { window, document, navigator, getComputedStyle, innerHeight, ...Object.fromEntries(settings) };
for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });
Object.assign(globalThis, { addEventListener() {}, removeEventListener() {} });

const { module } = await runnerImport<FirstPaint>("/src/screens/menu/first-paint.tsx", {
  build: { assetsInlineLimit: 0 },
});
const texts = new Set<string>();
for (const media of module.DEVICE_MEDIA) {
  const matchMedia = (query: string): object => ({ matches: query === media, addListener() {} });
  Object.assign(globalThis, { matchMedia });
  const markup = module.menuMarkup();
  // From a text's first letter, as boot.js finds it.
  for (const [, text] of markup.matchAll(/>[^<A-Za-z]*([A-Za-z][^<]*)/g)) texts.add(text!);
  console.log(`<template data-media="${media}">${markup}</template>`);
}
const translations: Record<string, string[]> = { en: [...texts] };
for (const code of translatedLanguages()) {
  const catalogue = translationsOf(code);
  translations[code] = translations.en!.map((text) => catalogue[text] ?? text);
}
console.log(`<script type="application/json" id="menu-texts">${JSON.stringify(translations)}</script>`);
process.exit();
