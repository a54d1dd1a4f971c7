import type { JSX } from "preact";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import type { Family } from "../family.ts";
import { Avatar } from "../pictures.tsx";
import { roundCount, type ShownChild } from "../stored/decisions.ts";
import { t } from "../../../platform/messages.ts";

interface Candidate {
  child: ShownChild;
  rounds: number;
}

export async function readMergeCandidates(family: Family): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const child of family.children.value)
    if (child.id !== family.current.value.id)
      candidates.push({ child, rounds: roundCount(await family.historyOf(child)) });
  return candidates;
}

/** Creatures and rounds tell apart two who have one name. */
export function MergeChoice({ into, candidates }: { into: ShownChild; candidates: Candidate[] }): JSX.Element {
  return (
    <Screen title={t("Merge children")}>
      <p>{t("Who is the same child as {name}?", { name: into.name })}</p>
      {candidates.map(({ child, rounds }) => (
        <Link
          key={child.id}
          detail={t("{count} round|{count} rounds", { count: rounds })}
          route={{ to: "hunt/merge-child", child: into.id, other: child.id }}
        >
          <Avatar avatar={child.avatar} /> <bdi>{child.name}</bdi>
        </Link>
      ))}
    </Screen>
  );
}
