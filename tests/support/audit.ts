import AxeBuilder from "@axe-core/playwright";
import { expect } from "vitest";

/** Text that leaves the window sideways, or that something cuts off with no way to scroll to it. */
function findClipped() {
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

const SIZES = [
  [320, 240],
  [390, 844],
  [1280, 800],
  [240, 294],
];

/** Checks the open screen for clipping at four sizes, and with axe at the largest and the smallest. */
export async function audit(page, name, { withAxe = true } = {}) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => (dispatchEvent(new Event("resize")), document.fonts.ready.then(() => {})));
    expect.soft(await page.evaluate(findClipped), `${name} at ${width}×${height}`).toEqual([]);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${width}-${name}.png` });
    if (!withAxe || (width !== 240 && width !== 1280)) continue;
    // Loading axe costs more than running it, so a page that has it keeps it.
    const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
    const { violations } = await new AxeBuilder({ page, axeSource }).setLegacyMode().analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`),
        `${name} at ${width}×${height}`,
      )
      .toEqual([]);
  }
}
