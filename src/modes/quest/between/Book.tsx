import type { ComponentChildren, JSX } from "preact";
import { BOSS_IDS, BREEDS, SCHOOLS, SPELL_IDS } from "../../../core/quest/ids.ts";
import type { Lexicon } from "../../../core/quest/lexicon.ts";
import { useShell } from "../../../ui/context.ts";
import type { Unlocks } from "../../../core/quest/progress/progress.ts";
import { Picture } from "../../../ui/Picture.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { bitten, bossBody, drawnHealth } from "../../t9/art/boss-sprite.ts";
import { BOSS_NAMES } from "../../t9/view/names.ts";
import { schoolOf } from "../art/spell-icons.ts";
import { BreedPicture } from "../Overlay.tsx";
import { SpellIcon } from "../Spells.tsx";
import { bossTip, BREED_TEXTS, breedTip, spellEffect } from "../text.ts";
import { SCHOOL_TEXTS } from "./texts.ts";
import { t } from "../../../platform/messages.ts";

function Entry({ picture, name, children }: Record<"picture" | "name" | "children", ComponentChildren>): JSX.Element {
  return (
    <li class="entry">
      {picture}
      <div>
        {name}
        <small>{children}</small>
      </div>
    </li>
  );
}

function Missing({ count }: { count: number }): JSX.Element | null {
  return count > 0 ? <p class="dim">{t("Still to meet: {count}", { count })}</p> : null;
}

export function SpellPages({
  progress,
  lexicon: { spellNames: names, language },
}: {
  progress: Unlocks;
  lexicon: Lexicon;
}): JSX.Element {
  const typesLetters = useShell().hasLetterKeys.value;
  return (
    <Screen title={t("Spells")}>
      <p>{t("Each spell is stronger for every other of its school that you hold.")}</p>
      {SCHOOLS.map((school) => {
        const all = SPELL_IDS.filter((id) => schoolOf(id) === school);
        const known = all.filter((id) => progress.spells[id] !== "unknown");
        return (
          <section key={school}>
            <h2>{SCHOOL_TEXTS[school]}</h2>
            <ul>
              {known.map((id) => (
                <Entry
                  key={id}
                  picture={<SpellIcon spell={id} />}
                  name={
                    progress.spells[id] === "taken" ? names[id] : t("{spell} (not taken yet)", { spell: names[id] })
                  }
                >
                  {spellEffect(id, language, typesLetters)}
                </Entry>
              ))}
            </ul>
            <Missing count={all.length - known.length} />
          </section>
        );
      })}
    </Screen>
  );
}

export function FoePages({ progress: { breeds, bosses } }: { progress: Unlocks }): JSX.Element {
  const typesLetters = useShell().hasLetterKeys.value;
  const met = BOSS_IDS.filter((id) => bosses[id] !== "unknown");
  return (
    <Screen title={t("Enemies")}>
      <ul>
        {breeds.map((breed) => (
          <Entry key={breed} picture={<BreedPicture breed={breed} />} name={BREED_TEXTS[breed][0]}>
            {breedTip(breed, typesLetters)}
          </Entry>
        ))}
      </ul>
      <Missing count={BREEDS.length - breeds.length} />
      <h2>{t("Bosses")}</h2>
      {met.map((id) => {
        const world = BOSS_IDS.indexOf(id) + 1;
        return (
          <figure key={id} class="portrait">
            <Picture paint={() => bitten(bossBody(world, drawnHealth(world), 0), world, 0)} of={id} scale={1} />
            <figcaption>
              {BOSS_NAMES[world - 1]} {bosses[id] === "beaten" && <em>{t("★ Beaten")}</em>}
              <small>{bossTip(id, typesLetters)}</small>
            </figcaption>
          </figure>
        );
      })}
      <Missing count={BOSS_IDS.length - met.length} />
    </Screen>
  );
}
