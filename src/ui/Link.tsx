import type { JSX } from "preact";
import type { Route } from "../app/route.ts";
import { Button, type ButtonProps } from "./Button.tsx";
import { useShell } from "./context.ts";

/** A button that goes to another screen. It is not there for a player who may not open that. */
export function Link({ route, ...button }: Omit<ButtonProps, "onClick"> & { route: Route }): JSX.Element | null {
  const { router, mayOpen } = useShell();
  return mayOpen(route) ? <Button {...button} onClick={() => router.go(route)} /> : null;
}
