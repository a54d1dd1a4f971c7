-- A band is the scores that share their top eight bits, and is named after the highest of them.
create or replace function band_of(score integer) returns integer language sql immutable as $$
  select score | ((1 << greatest(0, length(ltrim(score::bit(32)::text, '0')) - 8)) - 1)
$$;

create or replace function count_bands() returns trigger language plpgsql as $$
begin
  if tg_op <> 'INSERT' then
    update board_bands set players = players - 1 where board = old.board and band = band_of(old.score);
  end if;
  if tg_op <> 'DELETE' then
    insert into board_bands values (new.board, band_of(new.score), 1)
    on conflict (board, band) do update set players = board_bands.players + 1;
  end if;
  return null;
end $$;

-- No band lies on both sides of this.
create or replace function is_low_score(score integer) returns boolean language sql immutable as $$
  select score < 4096
$$;

-- An era is named after its first run.
create or replace function era_of(run_seq bigint) returns bigint language sql immutable as $$
  select run_seq & -32768
$$;

create or replace function count_ties() returns trigger language plpgsql as $$
begin
  if tg_op <> 'INSERT' and is_low_score(old.score) then
    update board_ties set players = players - 1 where board = old.board and score = old.score and era = era_of(old.run_seq);
  end if;
  if tg_op <> 'DELETE' and is_low_score(new.score) then
    insert into board_ties values (new.board, new.score, era_of(new.run_seq), 1)
    on conflict (board, score, era) do update set players = board_ties.players + 1;
  end if;
  return null;
end $$;

create or replace function rank_of(entry board_entries) returns integer language plpgsql stable as $$
declare
  above bigint := (select coalesce(sum(players), 0) from board_bands where board = entry.board and band > band_of(entry.score));
  uncounted_from bigint := 0;
begin
  if is_low_score(entry.score) then
    uncounted_from := era_of(entry.run_seq);
    above := above + (
      select coalesce(sum(players), 0) from board_ties
      where board = entry.board and score between entry.score and band_of(entry.score) and (score > entry.score or era < uncounted_from));
  else
    above := above + (select count(*) from board_entries where board = entry.board and score > entry.score and score <= band_of(entry.score));
  end if;
  return 1 + above + (
    select count(*) from board_entries
    where board = entry.board and score = entry.score and run_seq >= uncounted_from and run_seq < entry.run_seq);
end $$;

-- For anything but a new run: a moderator's decision, or two players becoming one.
create or replace function rebuild_entries(player bigint) returns void language sql as $$
  select from players where id = player for no key update;
  delete from board_entries where player_id = player;
  insert into board_entries
  select distinct on (key) player, key, r.score, r.seq
  from runs r join players p on p.id = r.player_id, unnest(array[r.board || '/all', r.board || '/' || r.controls]) key
  where r.player_id = player and p.ban_id is null and r.seq = counted_ending(coalesce(r.ending_of, r.id))
  order by key, r.score desc, r.seq;
$$;

-- A record's setup stands before its inputs, so a page of a board need not parse whole records. Null if it is not a few plain words.
create or replace function setup_of(record text) returns text language sql immutable as $$
  select substring(left(record, 200) from '"setup":"([a-z0-9 ]*)"')
$$;
