import { SYNCED_ROUTES } from "../../src/protocol/contract/synced.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import type { SyncedEntry, SyncedPage } from "../../src/protocol/synced.ts";
import { tallyRounds } from "../classes/report-arrivals.ts";
import type { Queryable } from "../db/database.ts";
import { chargeAccount, positionOf } from "../history/account-storage.ts";
import { serve } from "../http/route.ts";
import { requireAccount, type Account } from "../players/accounts.ts";
import { asCaller } from "../players/identity.ts";
import { kilobytesOf } from "../players/quota.ts";

/** About what a row and its two index entries take. */
const ROW_BYTES = 250;

// The player is locked, so no later position can commit before these. `before` is read from the statement's snapshot.
const STORE = `
  with given as (
    select distinct on (kind, key) * from unnest($3::text[], $4::text[], $5::bigint[], $6::text[]) with ordinality
      as given (kind, key, revision, value, place)
    order by kind, key, revision desc, place
  ), stored as (
    insert into synced as old_entry select $1, kind, key, revision, value, $2::integer + place from given
    on conflict (player_id, kind, key) do update
      set revision = excluded.revision, value = excluded.value, position = excluded.position
      where excluded.revision > old_entry.revision
    returning kind, key, value, position
  )
  select count(*)::integer as stored,
    coalesce(array_agg(stored.position - $2::integer) filter (where before.key is null), '{}') as "newPlaces",
    coalesce(sum(coalesce(octet_length(stored.value), 0) - coalesce(octet_length(before.value), 0)
      + case when before.key is null then ${ROW_BYTES} else 0 end), 0)::integer as "addedBytes"
  from stored left join synced before on before.player_id = $1 and before.kind = stored.kind and before.key = stored.key`;

// At least one entry, however large.
const PAGE = `
  select kind, key, revision::float8, value, position from (
    select *, sum(coalesce(octet_length(value), 0)) over (order by position) as bytes, row_number() over (order by position) as place
    from (select * from synced where player_id = $1 and position > $2::integer order by position limit ${LIMITS.syncedPageSize}) next
  ) page where place = 1 or bytes <= ${LIMITS.bodyBytes} order by position`;

async function readPage(
  tx: Queryable,
  { playerId, accountId, syncedLength }: Account,
  after?: string,
): Promise<SyncedPage> {
  type Row = Omit<SyncedEntry, "value"> & { value: string | null; position: number };
  const rows = await tx.query<Row>(PAGE, [playerId, positionOf(after, accountId, syncedLength)]);
  // A position is given up when its entry changes, so only an empty page is sure to be the end.
  const end = rows.at(-1)?.position ?? syncedLength;
  return {
    entries: rows.map(({ kind, key, revision, value }) => ({
      kind,
      key,
      revision,
      value: value === null ? null : (JSON.parse(value) as Record<string, unknown>),
    })),
    cursor: `${accountId}.${end}`,
    hasMore: end < syncedLength,
  };
}

export const syncedRoutes = serve(SYNCED_ROUTES, {
  "PUT /synced": (call) =>
    asCaller(call, async (tx, playerId) => {
      const { entries } = call.input;
      const account = await requireAccount(tx, playerId);
      const [result] = await tx.query<{ stored: number; addedBytes: number; newPlaces: number[] }>(STORE, [
        playerId,
        account.syncedLength,
        entries.map(({ kind }) => kind),
        entries.map(({ key }) => key),
        entries.map(({ revision }) => revision),
        entries.map(({ value }) => value && JSON.stringify(value)),
      ]);
      const { stored, addedBytes, newPlaces } = result!;
      await tallyRounds(
        tx,
        playerId,
        newPlaces.map((place) => entries[place - 1]!),
        call.now(),
      );
      if (stored > 0)
        await tx.query("update accounts set synced_length = synced_length + $2 where player_id = $1", [
          playerId,
          entries.length,
        ]);
      if (addedBytes > 0) await chargeAccount(call, tx, account, kilobytesOf(addedBytes) - 1);
      return { stored };
    }),

  "GET /synced": (call) =>
    asCaller(call, async (tx, playerId) => readPage(tx, await requireAccount(tx, playerId), call.input.after)),
});
