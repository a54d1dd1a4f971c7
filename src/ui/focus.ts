const FOCUSABLE = "button:not([disabled]), input:not([hidden]), textarea, [tabindex='0']";

export function focusablesIn(root: Element): HTMLElement[] {
  return Array.from(root.querySelectorAll<HTMLElement>(FOCUSABLE));
}

/** Finds a control again on a screen that has been drawn anew, perhaps with others before it. */
export type FocusSpot = [index: number, identity: string | null];

const identityOf = (control: Element): string | null => control.getAttribute("name") || control.textContent;

export function focusedSpot(root: Element): FocusSpot {
  const focused = document.activeElement as HTMLElement;
  return [focusablesIn(root).indexOf(focused), identityOf(focused)];
}

/** The one of that name or text, or else whichever has its place. */
export function findControl(all: HTMLElement[], [index, identity]: FocusSpot = [-1, null]): HTMLElement | undefined {
  return [all[index], ...all].find((control) => control && identityOf(control) === identity) ?? all[index];
}

/** Gecko 48's `scrollIntoView` cannot scroll only as far as needed. */
export function focusAndReveal(element: HTMLElement | undefined): void {
  if (!element) return;
  const scroller = element.closest(".body");
  const scrolled = scroller?.scrollTop ?? 0;
  element.focus();
  if (!scroller) return;
  scroller.scrollTop = scrolled;
  const view = scroller.getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  const margin = view.height / 12;
  if (top < view.top + margin) scroller.scrollTop -= view.top + margin - top;
  else if (bottom > view.bottom - margin) scroller.scrollTop += Math.min(bottom - view.bottom + margin, top - view.top);
}

/** Left and right go through the controls in order. */
export function stepFocus(root: Element, step: 1 | -1): void {
  const all = focusablesIn(root);
  focusAndReveal(all[(all.indexOf(document.activeElement as HTMLElement) + step + all.length) % all.length]);
}

/** Up and down go to the nearest control in the next row, after scrolling through any text on the way. */
export function stepRow(root: Element, step: 1 | -1): void {
  const all = focusablesIn(root).filter((each) => !each.closest(".softkeys"));
  const current = document.activeElement as HTMLElement;
  const from = current.getBoundingClientRect();
  const index = all.indexOf(current);
  const ahead = index < 0 ? [] : step > 0 ? all.slice(index + 1) : all.slice(0, index).reverse();
  const others = ahead
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => Math.abs(box.top - from.top) > 2);
  const row = others.filter(({ box }) => Math.abs(box.top - others[0]!.box.top) <= 2);
  const next = row.sort((a, b) => Math.abs(a.box.left - from.left) - Math.abs(b.box.left - from.left))[0];

  const scroller = root.querySelector(".body");
  if (scroller) {
    const view = scroller.getBoundingClientRect();
    const stride = view.height * 0.6;
    const isFar =
      !next || (step > 0 ? next.box.top > view.bottom + stride / 2 : next.box.bottom < view.top - stride / 2);
    const scrolled = scroller.scrollTop;
    if (isFar) scroller.scrollTop += step * stride;
    if (scroller.scrollTop !== scrolled) return;
  }
  focusAndReveal(next?.element ?? all[step > 0 ? 0 : all.length - 1]);
}
