import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Pages } from "../../app/app.ts";
import { routeAt, type Choices, type Route } from "../../app/route.ts";
import { MODES } from "../../core/modes.ts";
import type { NameStatus } from "../../protocol/api.ts";
import { queryString } from "../../protocol/query.ts";
import { Button } from "../../ui/Button.tsx";
import { usePlace, useShell } from "../../ui/context.ts";
import { Form } from "../../ui/Form.tsx";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { replayOf } from "../replay/ReplayViewer.tsx";
import { boardText, NameCases, RunCases } from "./cases.tsx";
import type { Moderator } from "./moderator.ts";
import { Queue } from "./Queue.tsx";

declare module "../../app/route.ts" {
  interface Routes {
    moderation: object;
    "moderation/boards": { mode?: string; offset?: string };
    "moderation/board": Choices;
    "moderation/names": { status?: NameStatus; search?: string; offset?: string };
    "moderation/replay": { run: string };
  }
}

const PAGE_SIZE = 50;

/** Shows the same list with other choices. */
function Choose({
  changes,
  isPressed,
  children,
}: {
  changes: Choices;
  isPressed?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { router } = useShell();
  const { route } = usePlace();
  return (
    <Button
      kind="chip"
      isPressed={isPressed}
      onClick={() => router.replace({ ...route, offset: undefined, ...changes } as Route)}
    >
      {children}
    </Button>
  );
}

function Listing({
  title,
  offset,
  hasMore,
  children,
}: {
  title: string;
  offset: number;
  hasMore: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { router } = useShell();
  return (
    <Screen title={title} kind="sheet wide" left={{ label: "Back", run: router.back }}>
      {children}
      <div class="chips">
        {offset > 0 && <Choose changes={{ offset: String(Math.max(0, offset - PAGE_SIZE)) }}>Previous</Choose>}
        {hasMore && <Choose changes={{ offset: String(offset + PAGE_SIZE) }}>Next</Choose>}
      </div>
    </Screen>
  );
}

function Search({ status, search }: { status: NameStatus; search: string }): JSX.Element {
  const { router } = useShell();
  const field = useRef<HTMLInputElement>(null);
  return (
    <Form
      action="Search"
      onSubmit={() => router.replace({ to: "moderation/names", status, search: field.current!.value })}
    >
      <label>
        Part of a name
        <input ref={field} defaultValue={search} dir="auto" />
      </label>
    </Form>
  );
}

export function moderationPages(moderator: Moderator): Pages {
  return {
    moderation: async () => <Queue moderator={moderator} first={await moderator.queue()} />,
    "moderation/replay": async ({ run }, app, place) => replayOf(app, (await moderator.run(run)).record, place),

    async "moderation/boards"({ mode, offset }) {
      const { boards, hasMore } = await moderator.boards(mode, Number(offset) || 0);
      return (
        <Listing title="Boards" offset={Number(offset) || 0} hasMore={hasMore}>
          <div class="chips">
            {[undefined, ...MODES.filter((each) => each.boards)].map((each) => (
              <Choose key={each?.id} changes={{ mode: each?.id }} isPressed={each?.id === mode}>
                {each?.title ?? "All"}
              </Choose>
            ))}
          </div>
          {boards.length === 0 && <p>Nobody is on such a board yet.</p>}
          {boards.map(({ board, players }) => (
            <Link
              key={boardText(board)}
              route={routeAt(`moderation/board?${queryString(board)}`)}
              detail={`${players} player${players === 1 ? "" : "s"}`}
            >
              {boardText(board)}
            </Link>
          ))}
        </Listing>
      );
    },

    async "moderation/board"(choices) {
      const { runs, total } = await moderator.board({ ...choices, to: undefined });
      const offset = Number(choices.offset) || 0;
      return (
        <Listing
          title={runs[0] ? boardText(runs[0].board) : "An empty board"}
          offset={offset}
          hasMore={offset + PAGE_SIZE < total}
        >
          <RunCases moderator={moderator} visit="board" runs={runs} />
        </Listing>
      );
    },

    async "moderation/names"({ status = "approved", search = "", offset }) {
      const { names, hasMore } = await moderator.names(status, search, Number(offset) || 0);
      return (
        <Listing title="Names in use" offset={Number(offset) || 0} hasMore={hasMore}>
          <div class="chips">
            {["approved", "pending", "denied"].map((each) => (
              <Choose key={each} changes={{ status: each }} isPressed={each === status}>
                {each}
              </Choose>
            ))}
          </div>
          <Search status={status} search={search} />
          {names.length === 0 && <p>No such name is in use.</p>}
          <NameCases moderator={moderator} visit="names" names={names} status={status} />
        </Listing>
      );
    },
  };
}
