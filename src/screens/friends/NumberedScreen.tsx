import type { ComponentChildren, JSX } from "preact";
import type { Route } from "../../app/route.ts";
import { useShell } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";

export interface Way {
  label: string;
  route: Route;
}

const keyAt = (index: number): string => String(index + 1);

interface Props {
  title: ComponentChildren;
  ways: Way[];
  children: ComponentChildren;
}

/** A screen that opens with its ways on, each under a digit. */
export function NumberedScreen({ title, ways, children }: Props): JSX.Element {
  const { router } = useShell();
  const keys: Record<string, () => void> = {};
  ways.forEach(({ route }, index) => (keys[keyAt(index)] = () => router.go(route)));
  return (
    <Screen title={title} kind="sheet friends" keys={keys}>
      <div class="pairs">
        {ways.map(({ label, route }, index) => (
          <Link key={index} kind="half" shortcut={keyAt(index)} route={route}>
            {label}
          </Link>
        ))}
      </div>
      {children}
    </Screen>
  );
}
