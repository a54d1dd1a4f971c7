import type { Page } from "playwright-core";
import { ENGLISH } from "../../src/core/languages/en.ts";
import { codeOf } from "../../src/core/t9/keypad.ts";

export function digitsOf(text: string): string[] {
  return [...codeOf(ENGLISH, text)];
}

/** Waits for a target, and gives the most urgent one with the digits that it still needs. */
export async function nextTarget(page: Page): Promise<{ word: string; digits: string[] }> {
  const found = await page.waitForFunction(() => {
    const { word, typed } = document.querySelector<HTMLElement>("[data-targets] > li")?.dataset ?? {};
    return word ? { word, typed: Number(typed) } : null;
  });
  const { word, typed } = (await found.jsonValue())!;
  return { word, digits: digitsOf(word).slice(typed) };
}

/** Types the most urgent word to its end, by key unless `press` is given. */
export async function typeWord(
  page: Page,
  press = (digit: string): Promise<void> => page.keyboard.press(digit),
): Promise<string> {
  const { word, digits } = await nextTarget(page);
  for (const digit of digits) await press(digit);
  return word;
}

export async function shownScore(page: Page): Promise<number> {
  return Number(await page.locator("[data-score]").getAttribute("data-score"));
}

/**
 * On a page whose frames are held, types the most urgent target with uneven gaps and casts whenever it can. It stops
 * after `seconds` of game time, when the run ends, or as soon as the selector `until` matches.
 */
export async function typeOn(page: Page, keysPerSecond: number, seconds: number, until = ":not(*)"): Promise<void> {
  await page.evaluate(`(async () => {
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key, code: "" }));
    for (let key = 0; key < ${keysPerSecond * seconds}; key++) {
      await advanceFrames(${1000 / keysPerSecond} * (0.5 + ((key * key * 7) % 23) / 22), 400);
      if (document.querySelector(${JSON.stringify(until)}) || !document.querySelector("[data-targets]")) return;
      const target = document.querySelector("[data-targets] > li");
      if (!target) continue;
      press(target.dataset.digits[target.dataset.typed]);
      press("0");
      await null;
    }
  })()`);
}
