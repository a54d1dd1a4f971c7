import { useEffect, useRef, useState } from "preact/hooks";
import type { App } from "../../../app/app.ts";
import { t } from "../../../platform/messages.ts";
import type { ClassReport } from "../../../protocol/class-report.ts";
import type { AnswerOf, InputOf, RouteName } from "../../../protocol/contract/index.ts";
import { Refusal } from "../../../protocol/errors.ts";
import { localDay } from "../../../storage/calendar.ts";
import { needing } from "../../../sync/try-later.ts";
import { useApp } from "../../../ui/context.ts";
import { useLoaded, type Loaded } from "../../../ui/use-loaded.ts";

const REFRESH_MS = 5000;

export const today = (): string => localDay(Date.now());

export function ask<Name extends RouteName>(app: App, name: Name, input: InputOf<Name>): Promise<AnswerOf<Name>> {
  const sentence = t("A teacher's screens need a connection. The server cannot be reached.");
  return needing(sentence, app.api.call(name, input, app.player));
}

export type LiveReport = Loaded<ClassReport & { atMs: number }>;

/** Loads again a few seconds after each answer or failure, while the tab is in view. This week's unless `week` is given. */
export function useReport(id: string, week?: string, yearOf?: string): LiveReport {
  const app = useApp();
  const [turn, setTurn] = useState(0);
  const isWaiting = useRef(false);
  const load = async (): Promise<NonNullable<LiveReport["value"]>> => {
    isWaiting.current = true;
    try {
      return { ...(await ask(app, "GET /classes/:id/report", { id, week, yearOf, today: today() })), atMs: Date.now() };
    } finally {
      isWaiting.current = false;
    }
  };
  const report = useLoaded("report", load, { key: week, inputs: [turn], isQuiet: true });
  const isOver = report.failure instanceof Refusal;
  useEffect(() => {
    const refresh = (): void => void (isOver || isWaiting.current || document.hidden || setTurn((count) => count + 1));
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [isOver]);
  return report;
}
