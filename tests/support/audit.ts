import AxeBuilder from "@axe-core/playwright";
import { expect } from "vitest";

/** Text that leaves the window sideways, or that something cuts off with no way to scroll to it. */
export function findClipped() {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const element of document.querySelectorAll("#app *")) {
    if (element.closest(".hidden, svg, .banner") || !element.checkVisibility({ visibilityProperty: true })) continue;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const scrolls = element.parentElement.closest(".body, .page");
    const isOutside =
      left < -0.5 || right > innerWidth + 0.5 || (!scrolls && (top < -0.5 || bottom > innerHeight + 0.5));
    if (
      isOutside ||
      (element.tagName !== "INPUT" && element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1)
    )
      faults.push(`${element.tagName}.${element.className}: ${element.textContent.slice(0, 30)}`);
  }
  // A story's page scrolls by itself, and must keep the current word in view.
  const word = document.querySelector(".page .word");
  if (word) {
    const [line, page] = [word, word.parentElement].map((element) => element.getBoundingClientRect());
    const middle = (line.top + line.bottom) / 2;
    if (middle < page.top || middle > page.bottom) faults.push("the current word is out of view");
  }
  return faults;
}

/** Small text and controls, on a screen larger than a keypad phone's; and what no screen may have. */
function findUnusable() {
  const faults = [];
  const isKeypadPhone = Math.max(innerWidth, innerHeight) <= 320;
  const isTouch = matchMedia("(pointer: coarse)").matches;
  for (const element of document.querySelectorAll("#app *")) {
    if (element.closest(".hidden, svg") || !element.checkVisibility({ visibilityProperty: true })) continue;
    const fault = (what) => faults.push(`${what}: ${element.tagName} ${element.textContent.slice(0, 30)}`);
    const { fontSize, display } = getComputedStyle(element);
    const { width, height } = element.getBoundingClientRect();
    const text = [...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")).join("");
    if (!isKeypadPhone && text.trim() && parseFloat(fontSize) < 14) fault(`text of ${fontSize}`);
    if (!isKeypadPhone && element.matches("button, input, textarea") && Math.min(width, height) < 43.9)
      fault(`a target of ${width}×${height}`);
    if (element.tagName === "BUTTON" && /flex|grid/.test(display)) fault("Gecko 48 has no flex buttons");
    if (isTouch && (element.tagName === "KBD" || /\bPress (\d|\*|#|Enter)|^[#*] /.test(text))) fault("names a key");
  }
  return faults;
}

function textSizes() {
  return [...document.querySelectorAll("#app .body button, #app .body > p:not(.huge)")].map((element) =>
    parseFloat(getComputedStyle(element).fontSize),
  );
}

const DESKTOP = [1280, 800];
/** Zooming to 200% halves the window in CSS pixels, and draws each of them twice as large. */
const ZOOMED = [640, 400];
const SIZES = [[320, 240], [390, 844], [780, 290], DESKTOP, ZOOMED, [240, 294]];

/** Checks the open screen at six sizes, and with axe at the smallest; a thorough run adds the largest. */
export async function audit(page, name, { withAxe = true } = {}) {
  let unzoomed;
  for (const size of SIZES) {
    const [width, height] = size;
    await page.setViewportSize({ width, height });
    await page.evaluate(() => (dispatchEvent(new Event("resize")), document.fonts.ready.then(() => {})));
    const [faults, sizes] = await page.evaluate(`[[...(${findClipped})(), ...(${findUnusable})()], (${textSizes})()]`);
    expect.soft(faults, `${name} at ${width}×${height}`).toEqual([]);
    if (size === DESKTOP) unzoomed = Math.min(...sizes);
    // A touch screen of the zoomed size is a sideways phone.
    if (size === ZOOMED && (await page.evaluate(() => matchMedia("(pointer: fine)").matches)))
      expect.soft(Math.min(...sizes), `${name}: text at 200% zoom`).toBe(unzoomed);
    if (process.env.SCREENSHOTS)
      await page.screenshot({
        path: `${process.env.SCREENSHOTS}/${width}-${name}.png`,
        scale: "css",
        animations: "disabled",
      });
    if (!withAxe || (width !== 240 && (width !== 1280 || !process.env.THOROUGH))) continue;
    // Loading axe costs more than running it, so a page that has it keeps it.
    const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
    const { violations } = await new AxeBuilder({ page, axeSource })
      .options({ resultTypes: ["violations"] })
      .setLegacyMode()
      .analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`),
        `${name} at ${width}×${height}`,
      )
      .toEqual([]);
  }
}
