import type { JSX } from "preact";
import type { Pages } from "../../app/app.ts";
import { Gone } from "../../app/route.ts";
import { logged, within } from "../../platform/failures.ts";
import { t } from "../../platform/messages.ts";
import { useShell } from "../../ui/context.ts";
import { Row } from "../../ui/Row.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { CREDITS_FILE, type Credits, type Licence } from "./credits-file.ts";

const FETCH_WAIT_MS = 15_000;

async function fetchCredits(): Promise<Credits> {
  const fetching = fetch(`/${CREDITS_FILE}`).then((response) => response.json() as Promise<Partial<Credits>>);
  const credits = await within(fetching, FETCH_WAIT_MS).catch(logged("fetch the credits"));
  if (!credits?.libraries) throw new Error(t("The server cannot be reached just now."));
  return credits as Credits;
}

function LicenceScreen({ name, text }: Licence): JSX.Element {
  return (
    <Screen title={name}>
      {text.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index} lang="en" tabIndex={index === 0 ? 0 : undefined}>
          {paragraph}
        </p>
      ))}
    </Screen>
  );
}

function Licences({ licences }: { licences: Licence[] }): JSX.Element {
  const { router } = useShell();
  return (
    <ul class="rows" lang="en">
      {licences.map((licence) => (
        <li key={licence.name}>
          <Row onClick={() => router.go({ to: "credits", of: licence.name }, <LicenceScreen {...licence} />)}>
            <span class="grow">
              {licence.name} <small>{licence.terms}</small>
            </span>
          </Row>
        </li>
      ))}
    </ul>
  );
}

function CreditsScreen({ sources, notices, libraries }: Credits): JSX.Element {
  return (
    <Screen title={t("Credits")}>
      <h2>{t("Libraries")}</h2>
      <Licences licences={libraries} />
      <h2>{t("Words, fonts and other data")}</h2>
      <ul class="rows" lang="en">
        {sources.map(({ what, from, terms }) => (
          <li key={what} class="row">
            <span class="grow">
              {what} <small>{from}</small> <small>{terms}</small>
            </span>
          </li>
        ))}
      </ul>
      <Licences licences={notices} />
    </Screen>
  );
}

export const pages: Pages = {
  async credits({ of }) {
    const credits = await fetchCredits();
    if (of === undefined) return <CreditsScreen {...credits} />;
    const licence = [...credits.libraries, ...credits.notices].find(({ name }) => name === of);
    if (!licence) throw new Gone();
    return <LicenceScreen {...licence} />;
  },
};
