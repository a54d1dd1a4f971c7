import type { VNode } from "preact";
import type { App, Pages } from "../../app/app.ts";
import type { Place } from "../../app/place.ts";
import { Gone, type Routes } from "../../app/route.ts";
import { t } from "../../platform/messages.ts";
import { writeTabNote } from "../../platform/tab-notes.ts";
import { findCode } from "../../protocol/codes.ts";
import { Refusal } from "../../protocol/errors.ts";
import { knownClasses } from "../../storage/pupils.ts";
import { CodeForm } from "./door/CodeForm.tsx";
import { enterAsPupil, enterClass } from "./door/entering.ts";
import { Names } from "./door/Names.tsx";
import { ForgetClass, OtherClasses } from "./door/OtherClasses.tsx";
import { PicturePad } from "./door/PicturePad.tsx";
import "./class.css";

export { startSitting } from "./pupil/sitting.tsx";

/** A link to a class, or a card's. If the server is out of reach this rejects, and the screen offers to try again. */
async function followLink({ code, card }: Routes["class"], app: App, place: Place): Promise<void> {
  const { router } = app;
  const wholeCard = card && findCode(card, 32, "hex");
  try {
    if (wholeCard) await enterAsPupil(app, { card: wholeCard });
    else if (code) await enterClass(app, code);
    else router.notice.value = t("This card does not work. Ask your teacher for a new one.");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    router.showFailure(error);
  }
  router.amend(place, { to: "class" });
}

/** A seated pupil goes home. A link that is opened at their place is the next pupil's. */
function passPupil(isLink: boolean, { router }: App): VNode {
  if (isLink) {
    writeTabNote("pupil", "");
    location.reload();
  } else router.home();
  return <></>;
}

export const pages: Pages = {
  async class(link, app, place) {
    const isLink = (link.code ?? link.card) !== undefined;
    if (app.people.isPupil) return passPupil(isLink, app);
    if (isLink) await followLink(link, app, place);
    const [roster] = await knownClasses(app.store.database);
    return roster ? <Names first={roster} /> : <CodeForm />;
  },

  "class/code": () => <CodeForm />,

  async "class/pictures"({ pupil: id }, { store }) {
    for (const { code, pupils } of await knownClasses(store.database))
      for (const pupil of pupils) if (pupil.id === id) return <PicturePad code={code} pupil={pupil} />;
    throw new Gone();
  },

  async "class/others"(_, { store }) {
    const classes = await knownClasses(store.database);
    return classes.length > 0 ? <OtherClasses classes={classes} /> : <CodeForm />;
  },

  async "class/forget"({ id }, { store }) {
    const roster = (await knownClasses(store.database)).find((each) => each.id === id);
    if (!roster) throw new Gone();
    return <ForgetClass roster={roster} />;
  },
};
