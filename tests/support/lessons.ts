import { advance } from "../../scripts/harness/frames.ts";
import { targets } from "./steps.ts";

const isOver = async (page) => (await page.locator("[data-targets]").count()) === 0;

/** Types the open lesson or battle to its end. On a keypad it presses whatever the guide lights. */
export async function takeLesson(page, { msPerKey = 400, isOnKeypad = false, atWord = () => {} } = {}) {
  await page.locator("[data-targets]").waitFor({ state: "attached" });
  const isBattle = (await page.locator(".lesson-guide").count()) === 0;
  const typed = [];
  for (let idle = 0; !(await isOver(page)) && idle < 60;) {
    const [{ word, digits } = {}] = await page
      .locator("[data-targets] > li")
      .evaluateAll((items) => items.slice(0, 1).map(({ dataset }) => ({ ...dataset })));
    idle = word ? 0 : idle + 1;
    if (word) {
      await atWord(typed.push(word));
      if (!isOnKeypad) for (const key of isBattle ? word : `${word} `) await page.keyboard.type(key);
      else if (!isBattle) await followGuide(page);
      else for (const digit of digits) await page.keyboard.press(digit);
    }
    await advance(page, word ? msPerKey * (word.length + 1) : 400, 200);
  }
  await page.locator("[data-verdict]").waitFor();
  await page.locator("body:not([aria-busy])").waitFor({ state: "attached" });
  return typed;
}

async function followGuide(page) {
  for (let key; key !== "0" && (await targets(page)).length > 0;) {
    [key] = await page.locator("[data-lit]").evaluateAll((all) => all.map(({ dataset }) => dataset.lit));
    if (!key) return;
    await page.keyboard.press(key);
  }
}
