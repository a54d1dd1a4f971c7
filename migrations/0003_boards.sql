-- Each player's best ranked run on each board.
create table board_entries (
  player_id bigint not null references players on delete cascade,
  board text collate "C" not null,
  score integer not null,
  run_seq bigint not null,
  primary key (player_id, board)
);
create index board_entries_order on board_entries (board, score desc, run_seq);

-- How many entries each band of scores holds, so that a rank is a short sum and not a count of the board.
create table board_bands (
  board text collate "C" not null,
  band integer not null,
  players integer not null,
  primary key (board, band)
) with (fillfactor = 70);

-- A band is the scores that share their top eight bits, and is named after the highest of them.
create function band_of(score integer) returns integer language sql immutable as $$
  select score | ((1 << greatest(0, length(ltrim(score::bit(32)::text, '0')) - 8)) - 1)
$$;

create function count_bands() returns trigger language plpgsql as $$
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
create trigger count_bands after insert or update or delete on board_entries for each row execute function count_bands();

create function rank_of(entry board_entries) returns integer language plpgsql stable as $$
begin
  return 1
    + (select coalesce(sum(players), 0) from board_bands where board = entry.board and band > band_of(entry.score))
    + (select count(*) from board_entries where board = entry.board and score > entry.score and score <= band_of(entry.score))
    + (select count(*) from board_entries where board = entry.board and score = entry.score and run_seq < entry.run_seq);
end $$;

-- For anything but a new run: a moderator's decision, or two players becoming one.
create function rebuild_entries(player bigint) returns void language sql as $$
  select from players where id = player for no key update;
  delete from board_entries where player_id = player;
  insert into board_entries
  select distinct on (key) player, key, r.score, r.seq
  from runs r join players p on p.id = r.player_id, unnest(array[r.board || '/all', r.board || '/' || r.controls]) key
  where r.player_id = player and r.status = 'ranked' and not p.is_banned
  order by key, r.score desc, r.seq;
$$;

-- Stores a verified run in one round trip, and returns the answer to its first submit.
create function store_run(device_id text, secret_hash bytea, started_by text, run runs, held_note text) returns jsonb
-- Every statement is an index look-up, so planning each anew would cost more than running it.
language plpgsql set plan_cache_mode = force_generic_plan as $$
declare
  player bigint := authenticate(device_id, secret_hash);
  earlier runs;
  best board_entries;
begin
  perform pg_advisory_xact_lock(2, hashtext(run.id));
  select * into earlier from runs where id = run.id;
  if found then
    if earlier.record <> run.record or earlier.player_id <> player then
      raise 'This run id already belongs to a different run.' using errcode = 'T9000', hint = 'run_id_used';
    end if;
    return earlier.answer;
  end if;
  if started_by <> device_id then
    perform require_own_device(player, started_by);
  end if;

  -- Only the first owner of a key sequence is free to send it again.
  if run.fingerprint is not null
    and (select player_id <> player from runs where fingerprint = run.fingerprint order by seq + 0 limit 1) then
    run.hold_reasons := run.hold_reasons || 'copied_keys'::text;
  end if;
  if (select is_banned from players where id = player) then
    run.answer := run.answer || '{"status": "unranked", "note": "A moderator has taken this player off the boards."}';
  end if;
  if run.status = 'ranked' and cardinality(run.hold_reasons) > 0 then
    run.status := 'held';
    run.answer := run.answer || jsonb_build_object('status', 'held', 'note', held_note);
  end if;

  run.seq := nextval('runs_seq_seq');
  run.player_id := player;
  run.created_at := now();
  if run.answer ->> 'status' = 'ranked' then
    insert into board_entries values (player, run.board || '/all', run.score, run.seq), (player, run.board || '/' || run.controls, run.score, run.seq)
    on conflict (player_id, board) do update set score = excluded.score, run_seq = excluded.run_seq
    where excluded.score > board_entries.score;
    select * into best from board_entries where player_id = player and board = run.board || '/all';
    run.answer := run.answer || jsonb_build_object('rank', rank_of(best), 'best', best.score);
  end if;
  insert into runs overriding system value select (run).*;
  delete from saves where player_id = player and run_id = run.id;
  return run.answer;
end $$;
