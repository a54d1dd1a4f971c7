import { signal } from "@preact/signals";
import type { VNode } from "preact";

export interface Place {
  id: number;
  screen: VNode;
  /** Only the top screen is mounted; this is what one below it finds on its return. */
  memory: Map<string, unknown>;
}

/** The stack of screens. The first is the menu. */
export class Navigation {
  readonly stack = signal<Place[]>([]);
  /** The top screen's meaning of "back", for the browser's own button. */
  onBack: () => void = () => undefined;
  /** What every step waits for first. */
  ready: Promise<unknown> | undefined;
  private nextId = 0;
  private isBusy = false;

  constructor(private readonly onFailure: (error: unknown) => void) {}

  get top(): Place {
    return this.stack.value[this.stack.value.length - 1]!;
  }

  push(screen: VNode): void {
    this.keepThenShow(this.stack.value.length, screen);
  }

  replace(screen: VNode): void {
    this.keepThenShow(this.stack.value.length - 1, screen);
  }

  /** Shows a screen with nothing but the menu behind it. */
  overMenu(screen: VNode): void {
    this.keepThenShow(1, screen);
  }

  readonly pop = (): void => {
    if (this.stack.value.length > 1) this.stack.value = this.stack.value.slice(0, -1);
  };

  readonly home = (): void => {
    this.stack.value = this.stack.value.slice(0, 1);
  };

  /** For a step that must load something first. A second press meanwhile does nothing, and a failure is shown. */
  run(step: () => Promise<unknown>): void {
    if (this.isBusy) return;
    this.isBusy = true;
    void (this.ready ? this.ready.then(step) : step()).catch(this.onFailure).then(() => (this.isBusy = false));
  }

  private keepThenShow(kept: number, screen: VNode): void {
    this.stack.value = [...this.stack.value.slice(0, kept), { id: this.nextId++, screen, memory: new Map() }];
  }
}

/** Makes the browser's back button, and Android's, go back one screen. */
export function followBackButton(nav: Navigation): void {
  let hasEntry = false;
  const keepEntry = (): void => {
    if (hasEntry || nav.stack.peek().length <= 1) return;
    history.pushState(null, "");
    hasEntry = true;
  };
  nav.stack.subscribe(keepEntry);
  addEventListener("popstate", () => {
    hasEntry = false;
    if (nav.stack.peek().length <= 1) return history.back();
    nav.onBack();
    keepEntry();
  });
}
