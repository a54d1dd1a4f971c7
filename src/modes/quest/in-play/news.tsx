import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Season } from "../../../core/quest/game.ts";
import type { RelicId, SpellId, WorldId } from "../../../core/quest/ids.ts";
import type { QuestEvent, QuestState } from "../../../core/quest/state.ts";
import { t } from "../../../platform/messages.ts";
import type { OverlayProps } from "../PlainOverlay.tsx";
import { Icon } from "../Pictures.tsx";
import { hazardText } from "../texts/foes.ts";
import { relicEffect } from "../texts/road.tsx";

const SHOWN_TICKS = 110;

interface Item {
  tick: number;
  icon?: SpellId | RelicId;
  text: ComponentChildren;
}

/** What happens in a run that the field cannot say without words. */
export class News {
  readonly items = signal<Item[]>([]);
  /** A world's hazard is explained only the first time. */
  private warnedIn: WorldId | undefined;

  constructor(private readonly season: Season) {}

  hear(event: QuestEvent, state: QuestState): void {
    const item = this.itemFor(event, state);
    if (item) this.items.value = [...this.freshAt(state.tick), { ...item, tick: state.tick }];
  }

  /** A replay can go back in time. */
  freshAt(now: number): Item[] {
    return this.items.value.filter(({ tick }) => tick <= now && now < tick + SHOWN_TICKS);
  }

  private itemFor(event: QuestEvent, { world }: QuestState): Omit<Item, "tick"> | undefined {
    const { season } = this;
    const { spellNames, cardNames } = season.lexicon;
    if (event.type === "relic") {
      const relic = cardNames[event.relic];
      const won = [t("Yours: {relic}.", { relic }), " ", relicEffect(season, event.relic)];
      return { icon: event.relic, text: event.isWon ? won : t("The relic is lost: {relic}.", { relic }) };
    }
    if (event.type === "rank")
      return {
        icon: event.spell,
        text: t("{spell} rises to rank {rank}.", { ...event, spell: spellNames[event.spell] }),
      };
    if (event.type === "phase" && event.sealed)
      return { icon: event.sealed, text: t("Sealed: {spell}.", { spell: spellNames[event.sealed] }) };
    if (event.type !== "hazard" || event.phase !== "warning" || this.warnedIn === world) return undefined;
    this.warnedIn = world;
    return { text: hazardText(season, world) };
  }
}

/** Along the ground, under all the words. It has no clock, and goes when the field next changes after its time. */
export function NewsStrip({ news, source, signals }: OverlayProps & { news: News }): JSX.Element {
  // Reading the words has the strip drawn again with them.
  void signals.targets.value;
  return (
    <div class="news" role="status">
      {news.freshAt(source.state.tick).map(({ icon, text }, index) => (
        <p key={index}>
          {icon && <Icon id={icon} />} {text}
        </p>
      ))}
    </div>
  );
}
