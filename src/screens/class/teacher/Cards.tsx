import type { JSX } from "preact";
import { t } from "../../../platform/messages.ts";
import type { Pupil, SchoolClass } from "../../../protocol/classes.ts";
import { Button } from "../../../ui/Button.tsx";
import { QrCode } from "../../../ui/QrCode.tsx";
import { Badge, PasswordPicture, passwordPictureName } from "../pictures.tsx";
import { spacedCode } from "./fields.tsx";
import { TeacherScreen } from "./TeacherScreen.tsx";

const addressIn = (link: string): string => link.replace(/^https:\/\/|\?.*/g, "");

export function Card({ schoolClass, pupil }: { schoolClass: SchoolClass; pupil: Pupil }): JSX.Element {
  return (
    <article class="pupil-card" data-pictures={pupil.pictures}>
      <header>
        <Badge badge={pupil.badge} />
        <h2 translate={false} class={pupil.name.length > 24 ? "long" : ""}>
          <bdi>{pupil.name}</bdi>
        </h2>
      </header>
      <QrCode link={pupil.link} kind="card-qr" />
      <ol>
        {pupil.pictures.split("").map((digit) => (
          <li key={digit}>
            <PasswordPicture digit={digit} />
            {passwordPictureName(digit)}
          </li>
        ))}
      </ol>
      <p>
        {t("Class code")}: <b>{spacedCode(schoolClass.code)}</b>
      </p>
      <p class="address">
        <bdi>{schoolClass.name}</bdi> · {addressIn(schoolClass.link)}
      </p>
    </article>
  );
}

/** `ids` are everyone's unless given. */
export function Cards({ schoolClass, ids }: { schoolClass: SchoolClass; ids?: string[] }): JSX.Element {
  const pupils = schoolClass.pupils.filter(({ id }) => ids?.includes(id) ?? true);
  return (
    <TeacherScreen title={`${schoolClass.name} · ${t("Cards")}`} kind="card-sheet">
      <div class="chips actions on-screen">
        <Button kind="primary" onClick={() => print()}>
          {t("Print")}
        </Button>
        <p>
          {t(
            "Pupils open {address}, enter the class code {code}, pick their name and tap their three pictures. Or they scan their own QR code.",
            {
              address: addressIn(schoolClass.link),
              code: spacedCode(schoolClass.code),
            },
          )}
        </p>
      </div>
      <div class="pupil-cards">
        {pupils.map((pupil) => (
          <Card key={pupil.id} schoolClass={schoolClass} pupil={pupil} />
        ))}
      </div>
    </TeacherScreen>
  );
}
