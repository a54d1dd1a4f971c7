import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Person } from "../../storage/people.ts";
import { PICTURES } from "../../storage/roster-changes.ts";
import { useApp } from "../../ui/context.ts";
import { Emblem, emblemName } from "../../ui/Emblem.tsx";
import { FormScreen } from "../../ui/FormScreen.tsx";

type Looks = Pick<Person, "name" | "picture">;

interface Props {
  title: string;
  first: Looks;
  /** Whose looks these are, if they are here already. */
  id?: string;
  save(looks: Looks): Promise<unknown>;
  children: ComponentChildren;
}

/** A name and a picture for the chooser. Two people can have the same picture only once all are taken. */
export function PersonForm({ title, first, id, save, children }: Props): JSX.Element {
  const { router, people } = useApp();
  const field = useRef<HTMLInputElement>(null);
  const [picture, setPicture] = useState(first.picture);
  const taken = people.all.value.filter((person) => person.id !== id).map((person) => person.picture);
  const pictures = Array.from({ length: PICTURES }, (_, index) => index).filter(
    (index) => index === picture || taken.length >= PICTURES || !taken.includes(index),
  );
  useLayoutEffect(() => void (field.current!.value = first.name ?? ""), []);
  const submit = (): void =>
    router.run(() => save({ name: field.current!.value.trim() || undefined, picture }), router.back);

  return (
    <FormScreen title={title} action={t("Save")} onSubmit={submit} below={children}>
      <label>
        {t("Name")}
        <input ref={field} name="name" dir="auto" maxLength={LIMITS.nameCharacters} autocomplete="off" />
      </label>
      <div class="emblems">
        {pictures.map((index) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-label={emblemName(index)}
            aria-pressed={index === picture}
            onClick={() => setPicture(index)}
          >
            <Emblem index={index} />
          </button>
        ))}
      </div>
    </FormScreen>
  );
}
