import { signal } from "@preact/signals";
import type { Choices } from "../../app/route.ts";
import type { NameStatus, PublicRun } from "../../protocol/api.ts";
import type {
  BoardList,
  BoardUnderReview,
  ModerationAction,
  ModerationQueue,
  NamePage,
} from "../../protocol/moderation.ts";
import type { Api } from "../../sync/api.ts";

/** The moderation routes, called with one token. */
export class Moderator {
  /** Rises with each decision and undoing, for the log. */
  readonly changes = signal(0);

  constructor(
    private readonly api: Api,
    readonly token: string,
  ) {}

  queue(before?: string): Promise<ModerationQueue> {
    return this.api.call("GET /admin/queue", { before }, this);
  }

  names(status: NameStatus, search: string, offset: number): Promise<NamePage> {
    return this.api.call("GET /admin/names", { status, search, offset }, this);
  }

  boards(mode: string | undefined, offset: number): Promise<BoardList> {
    return this.api.call("GET /admin/boards", { mode, offset }, this);
  }

  board(address: Choices): Promise<BoardUnderReview> {
    return this.api.call("GET /admin/leaderboard", address, this);
  }

  run(runId: string): Promise<PublicRun> {
    return this.api.call("GET /admin/runs/:id", { id: runId }, this);
  }

  async decide(action: ModerationAction, subject: string): Promise<string> {
    const { id } = await this.api.call("POST /admin/decisions", { action, subject }, this);
    this.changes.value++;
    return id;
  }

  async undo(decisionId: string): Promise<void> {
    await this.api.call("POST /admin/decisions/:id/undo", { id: decisionId }, this);
    this.changes.value++;
  }
}
