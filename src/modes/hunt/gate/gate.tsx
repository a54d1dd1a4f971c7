import { effect } from "@preact/signals";
import type { App } from "../../../app/app.ts";
import type { People } from "../../../app/people.ts";
import type { Place } from "../../../app/place.ts";
import type { Totals } from "../../../core/hunt/totals.ts";
import { logged, within } from "../../../platform/failures.ts";
import { personStore } from "../../../storage/people.ts";
import type { Store } from "../../../storage/store.ts";
import { DEVICE_KEY, PROFILE_PREFIX, ROUND_PREFIX, TOTALS_PREFIX } from "../stored/keys.ts";
import type { DeviceOptions } from "../stored/types.ts";
import { GateScreen } from "./GateScreen.tsx";

/** Kept with the menu, which is always open. */
const PASSED = "isPastGate";
const memoryOf = ({ router }: App): Place["memory"] => router.stack.peek()[0]!.memory;

async function hasRounds(store: Store): Promise<boolean> {
  const [rounds, ...totals] = await Promise.all([
    store.last(ROUND_PREFIX, 1),
    store.values<Totals>(TOTALS_PREFIX),
    store.values<Totals>(PROFILE_PREFIX),
  ]);
  return rounds.length > 0 || totals.some((all) => all.some(({ learner }) => learner.rounds > 0));
}

/** Whether anyone's child has ever played on this device. Erasing their rounds does not send the child away. */
export async function hasChildPlayed({ deviceStore, all }: People): Promise<boolean> {
  if ((await deviceStore.get<DeviceOptions>(DEVICE_KEY))?.hasChildPlayed) return true;
  const stores = all.value.map(({ id }) => personStore(deviceStore.database, () => id));
  return (await Promise.all(stores.map(hasRounds))).includes(true);
}

async function isNeeded(people: People): Promise<boolean> {
  return !(await people.deviceStore.get<DeviceOptions>(DEVICE_KEY))?.isGateOff && hasChildPlayed(people);
}

export function shutGate(app: App): void {
  memoryOf(app).delete(PASSED);
}

/**
 * Once a child has played on this device, resolves only when a grown-up has answered. The gate then stays open
 * until they go back past the screen that asked, or a child's screen opens.
 */
export async function gate(app: App, place: Place): Promise<void> {
  if (memoryOf(app).has(PASSED)) return;
  // If storage does not say, it asks.
  if ((await within(isNeeded(app.people)).catch(logged("tell whether a child has played"))) === false) return;
  await place.ask((onPass) => <GateScreen onPass={onPass} />);
  const { stack } = app.router;
  const depth = stack.peek().length;
  memoryOf(app).set(PASSED, true);
  const stop = effect(() => {
    if (stack.value.length >= depth) return;
    shutGate(app);
    stop();
  });
}
