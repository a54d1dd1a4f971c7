import type { ComponentChildren, JSX } from "preact";
import { waveInWorld } from "../../core/t9/stage.ts";
import { BOSS_NAMES, WORLD_NAMES } from "./view/names.ts";
import type { StageSignals } from "./stage-signals.ts";
import { t } from "../../platform/messages.ts";

interface BannerProps {
  signals: StageSignals;
  lessonTitle?: string;
  /** Of the world or boss, if it is not the campaign's. */
  name?: string;
  /** It leaves the top of the field in view, and undimmed. */
  isLow?: boolean;
  children?: ComponentChildren;
}

export function Banner({ signals, lessonTitle = "", name, isLow, children }: BannerProps): JSX.Element | null {
  const stage = signals.banner.value;
  if (!stage) return null;
  const { kind, world, wave } = stage;
  return (
    <div class={`banner ${kind} ${isLow ? "low" : ""}`}>
      <div>
        {kind === "wave" && <p>{t("WORLD {world}", { world })} </p>}
        <p class="huge">
          {kind === "wave"
            ? t("WAVE {wave}", { wave: waveInWorld(wave) })
            : kind === "boss"
              ? t("BOSS")
              : t(lessonTitle).toUpperCase()}
        </p>
        {kind !== "lesson" && <p class="dim">{name ?? (kind === "boss" ? BOSS_NAMES : WORLD_NAMES)[world - 1]}</p>}
        {children}
      </div>
    </div>
  );
}

/** What the canvas shows, for assistive technology and browser tests. */
export function FieldText({ signals, hidesWords }: { signals: StageSignals; hidesWords: boolean }): JSX.Element {
  return (
    <div class="hidden">
      <ul data-targets translate={false} aria-label={t("Words to type, most urgent first")}>
        {(hidesWords ? [] : signals.targets.value).map(({ id, word, digits, typed, kind }) => (
          <li
            key={id}
            lang={signals.language}
            data-word={word}
            data-digits={digits}
            data-typed={typed}
            data-kind={kind}
          >
            {word}
          </li>
        ))}
      </ul>
      <p data-score={signals.score.value} data-lives={signals.lives.value}>
        {t("Score: {score}", { score: signals.score.value })}
      </p>
      {signals.lead.value !== null && (
        <p data-lead={signals.lead.value}>{t("Lead over the ghost: {lead}", { lead: signals.lead.value })}</p>
      )}
      <p role="status">{signals.news.value}</p>
    </div>
  );
}
