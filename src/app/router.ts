import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { RecordError } from "../core/engine/record-error.ts";
import { messageOf } from "../platform/failures.ts";
import { followHistory, sharedLength, type Trail } from "../platform/history.ts";
import type { Refusal } from "../protocol/errors.ts";
import { TryLater } from "../sync/try-later.ts";
import { Place } from "./place.ts";
import { addressOf, Gone, routeAt, type Route } from "./route.ts";
import { t } from "../platform/messages.ts";

export type Opener = (place: Place) => Promise<VNode>;

function isStale(error: unknown): boolean {
  return error instanceof Gone || error instanceof RecordError || (error as Refusal | null)?.code === "not_found";
}

/** The errors of `import()` calls that failed, which each browser words in its own way. */
const missingChunks = new WeakSet<object>();

function failureText(error: unknown): string {
  return error instanceof TypeError && missingChunks.has(error)
    ? t("That part of the game could not be loaded. Connect and reload the page.")
    : messageOf(error);
}

/** The stack of open screens. It moves at once; loading and the browser's history follow. */
export class Router {
  readonly stack = signal([new Place({ to: "menu" })]);
  /** Shown on whatever screen is open, until the player moves on from it. */
  readonly notice = signal<string | null>(null);
  private opener!: Opener;
  private showTrail: ((trail: Trail) => void) | undefined;
  /** Has a second entry in the browser's history, for Back to use up in pausing. */
  private guarded: Place | undefined;

  get top(): Place {
    return this.stack.value[this.stack.value.length - 1]!;
  }

  start(menu: VNode, opener: Opener, follow = followHistory): void {
    addEventListener("vite:preloadError", ({ payload }) => missingChunks.add(payload));
    this.top.view.value = menu;
    this.opener = opener;
    this.showTrail = follow((trail, isTyped) => this.follow(trail, isTyped));
    this.publish();
  }

  /** `view` spares the loading, for a caller that has all that the screen needs. */
  go(route: Route, view?: VNode): void {
    this.replace(route, addressOf(route) === addressOf(this.top.route) ? 1 : 0, view);
  }

  /** Goes to `route` in place of the top `count` screens. */
  replace(route: Route, count = 1, view?: VNode): void {
    if (route.to === "menu") return this.home();
    const places = this.stack.value;
    const place = new Place(route);
    place.view.value = view ?? null;
    this.show([...places.slice(0, Math.max(1, places.length - count)), place]);
  }

  /** Changes the address of a screen that stays. */
  amend(place: Place, route: Route): void {
    place.route = route;
    this.publish();
  }

  readonly back = (): void => this.show(this.stack.value.slice(0, Math.max(1, this.stack.value.length - 1)));

  readonly home = (): void => this.show(this.stack.value.slice(0, 1));

  /** While `pause` is set, the browser's Back calls it and stays. */
  guard(place: Place, pause: Place["pause"]): void {
    place.pause = pause;
    if (pause) this.guarded = place;
    this.publish();
  }

  /**
   * For slow work that a press starts. Another press here does nothing meanwhile, and a failure is shown.
   * The player may leave at any time, so `then` is called only if they have not.
   */
  run<Result>(work: () => Promise<Result>, then?: (result: Result) => void): void {
    const place = this.top;
    if (place.isBusy.value) return;
    place.isBusy.value = true;
    // The last try's failure is not this one's.
    this.notice.value = null;
    void work()
      .then((result) => place === this.top && then?.(result))
      .catch(this.showFailure)
      .then(() => (place.isBusy.value = false));
  }

  readonly showFailure = (error: unknown): void => {
    this.notice.value = failureText(error);
    if (error instanceof TryLater) addEventListener("online", () => this.withdrawFailure(error), { once: true });
  };

  /** Takes away a failure that is being shown, once its cause has passed. */
  withdrawFailure(error: unknown): void {
    if (error && this.notice.value === failureText(error)) this.notice.value = null;
  }

  /** Loads the top screen, if it has not been. */
  readonly open = (): void => {
    const place = this.top;
    if (place.view.value || place.isOpening) return;
    place.isOpening = true;
    place.failure.value = null;
    this.opener(place).then(
      (view) => (place.view.value = view),
      (error: unknown) => {
        place.isOpening = false;
        if (place !== this.top || !isStale(error)) return void (place.failure.value = failureText(error));
        this.home();
        this.showFailure(error);
      },
    );
  };

  private get trail(): Trail {
    return this.stack.peek().map(({ route }) => addressOf(route));
  }

  private show(places: Place[]): void {
    const closed = this.stack.value.filter((place) => !places.includes(place));
    this.stack.value = places;
    this.notice.value = null;
    if (this.guarded !== this.top) this.guarded = undefined;
    for (const place of closed) place.close();
    this.open();
    this.publish();
  }

  private publish(): void {
    const { trail } = this;
    this.showTrail?.(this.guarded === this.top ? [...trail, trail[trail.length - 1]!] : trail);
  }

  private follow(entries: Trail, isTyped: boolean): void {
    const addresses = entries.map((entry) => addressOf(routeAt(entry)));
    const trail = addresses.slice(addresses.lastIndexOf("")).filter((each, index, all) => each !== all[index - 1]);
    const isOnGuard = !isTyped && entries[entries.length - 1] === entries[entries.length - 2];
    const shared = isTyped ? 1 : sharedLength(trail, this.trail);
    const { top, guarded } = this;
    if (guarded && !isOnGuard && shared === trail.length && shared === this.stack.value.length) {
      this.guarded = undefined;
      if (!top.pause) return this.back();
      top.pause();
    }
    const places = trail.map((each, index) =>
      index < shared ? this.stack.value[index]! : new Place(routeAt(each), true),
    );
    this.guarded = isOnGuard ? places[places.length - 1] : undefined;
    this.show(places);
  }
}
