create or replace function seniority_of(player bigint) returns text language sql stable as $$
  select case when created_at < now() - interval '1 day' then 'old' else 'new' end from players where id = player
$$;

-- Adds to one of an address's allowances for the day, and says whether that is still within its size.
create or replace function charge_address(pool text, kilobytes integer, allowance jsonb) returns boolean
-- The table is often small when it is planned for, and a scan would then be kept.
language plpgsql set enable_seqscan = off as $$
declare
  ends_ms bigint := allowance ->> 'endsMs';
  prefix text := concat_ws(':', 'addressKilobytes', allowance ->> 'quota', pool, ends_ms, allowance ->> 'address', '');
begin
  -- A row is locked until the commit, so an address has several, or its players would queue behind each other.
  insert into rate_counters as counter values (prefix || 10 + pg_backend_pid() % 16, kilobytes, ends_ms)
  on conflict (key) do update set points = counter.points + kilobytes;
  return (select sum(points) from rate_counters where key between prefix || '10' and prefix || '25' and starts_with(key, prefix))
    <= (allowance ->> 'addressKilobytes')::bigint;
end $$;

-- Adds to what the player has stored today, and refuses past the allowance.
-- Once their address's is spent, those who have stored little go on from the reserve of their seniority.
create or replace function charge_storage(player bigint, kilobytes integer, allowance jsonb) returns void language plpgsql as $$
declare
  used integer;
begin
  insert into storage_used as old_use values (player, allowance ->> 'quota', (allowance ->> 'endsMs')::bigint, charge_storage.kilobytes)
  on conflict (player_id, quota) do update set ends_ms = excluded.ends_ms,
    kilobytes = excluded.kilobytes + case when old_use.ends_ms = excluded.ends_ms then old_use.kilobytes else 0 end
  returning old_use.kilobytes into used;
  if used > (allowance ->> 'playerKilobytes')::bigint then
    raise 'You have stored as much on the server as one player may in a day. Try again tomorrow.'
      using errcode = 'T9000', hint = 'quota_exceeded';
  end if;
  if charge_address('shared', kilobytes, allowance) then
    return;
  end if;
  if used > (allowance ->> 'lightKilobytes')::bigint or not charge_address(seniority_of(player), kilobytes, allowance) then
    raise 'Your network has stored as much on the server as it may in a day. Try again tomorrow, or on another network.'
      using errcode = 'T9000', hint = 'quota_exceeded';
  end if;
end $$;
