create or replace function run_id_hash(run_id text) returns bytea language sql stable as $$
  select sha256(convert_to(run_id, 'UTF8'))
$$;

create or replace function require_own_seed(player bigint, device text, started_by text, run text) returns void language plpgsql as $$
begin
  if not exists (select from devices where id = started_by and player_id = player)
    and not exists (select from former_devices where device_id = started_by and player_id = player)
    and not exists (select from run_holders where run_id = run and device_id = device) then
    raise 'This run was started on a device that is not signed in to this account.' using errcode = 'T9000', hint = 'bad_seed';
  end if;
end $$;

-- The seq of the ending that the boards take: the best of those whose player finished the run first.
create or replace function counted_ending(run_id text) returns bigint language plpgsql stable as $$
begin
  return (
    select seq from runs
    where (id = run_id or ending_of = run_id) and status = 'ranked' and ban_id is null
      and player_id + 0 = (select player_id from runs where id = run_id)
    order by score desc, seq limit 1);
end $$;

-- Whether the run is the caller's, or was until their device signed out.
create or replace function knows_run(player bigint, device text, owner bigint, run text) returns boolean language sql stable as $$
  select owner = player
    or exists (select from former_devices where player_id = owner and device_id = device)
    or exists (select from run_holders where run_id = run and device_id = device)
$$;

-- Refuses a different record under a used run id, unless it is another device's ending of the same run.
create or replace function require_another_ending(player bigint, device text, earlier runs, run runs, max_endings integer) returns void
language plpgsql as $$
begin
  if earlier.ending_of is not null or earlier.board <> run.board or earlier.record::json ->> 'seed' <> run.record::json ->> 'seed'
    or (earlier.player_id <> player and not exists (select from run_holders where run_id = earlier.id and device_id = device))
    or exists (select from runs where (id = earlier.id or ending_of = earlier.id) and sent_by = device)
    -- An older row does not name its device, but a guest has only one.
    or (earlier.sent_by is null and earlier.player_id = player and not exists (select from accounts where player_id = player)) then
    raise 'This run id already belongs to a different run.' using errcode = 'T9000', hint = 'run_id_used';
  end if;
  if (select count(*) from runs where ending_of = earlier.id) + 1 >= max_endings then
    raise 'This run has been finished on too many devices.' using errcode = 'T9000', hint = 'run_id_used';
  end if;
end $$;

-- Gives the seq of each run that resembles the sketch, or null for a deleted one.
-- Marks are looked up among all runs. Rhythm and slips take a scan, so only the best and the nearest in score are compared.
create or replace function resembled_runs(sketch likenesses) returns setof bigint language plpgsql stable set enable_seqscan = off as $$
begin
  return query
  select run_seq from likenesses where marks && sketch.marks
  union
  select run_seq from (
    select run_seq,
      bit_count((quick & sketch.quick) | (slow & sketch.slow)) as agreed,
      bit_count((quick & sketch.slow) | (slow & sketch.quick)) as opposed,
      bit_count(slips & sketch.slips) as shared_slips,
      greatest(bit_count(slips), bit_count(sketch.slips)) as most_slips
    from (
      (select * from likenesses where course = sketch.course order by score desc limit 500)
      union all (select * from likenesses where course = sketch.course and score >= sketch.score order by score limit 250)
      union all (select * from likenesses where course = sketch.course and score < sketch.score order by score desc limit 500)
    ) candidates
  ) compared
  -- People find the same keys hard, so both bars are far above chance, and higher still for a short run.
  where opposed * 100 <= (agreed + opposed - 120) * 6 or shared_slips * 2 >= most_slips + 8;
end $$;

-- Why to hold a run for what it resembles, if at all, and the seq of the run that it resembles.
create or replace function judge_likeness(run runs, sketch likenesses, out reason text, out resembles_seq bigint) language plpgsql as $$
declare
  alike record;
begin
  -- Two copies that are sent together must see each other.
  perform pg_advisory_xact_lock(3, hashtext(sketch.marks[1]::text));
  select r.seq, r.player_id, r.board, r.status, r.ban_id into alike
  from resembled_runs(sketch) as found_seq left join lateral (select * from runs where seq = found_seq limit 1) r on true
  where r.seq is null or coalesce(r.ending_of, r.id) is distinct from run.ending_of
  order by (r.player_id = run.player_id and r.status = 'removed') is true desc, r.seq nulls first limit 1;
  -- Only the first owner is free to send a ranked run again, and only to the same board.
  if not found or (alike.player_id = run.player_id and alike.board = run.board and alike.status = 'ranked' and alike.ban_id is null) then
    return;
  end if;
  reason := case alike.status when 'removed' then 'removed_before' else 'copied_keys' end;
  resembles_seq := alike.seq;
end $$;

-- Stores a verified run in one round trip, and returns the answer to its first submit.
-- That has `hasOtherEndings` if more than one device has finished the run.
create or replace function store_run(
  device_id text, secret_hash bytea, started_by text, run runs, held_note text,
  sketch likenesses default null, allowance jsonb default null
) returns jsonb
-- Every statement is an index look-up, so planning each anew would cost more than running it.
language plpgsql set plan_cache_mode = force_generic_plan as $$
declare
  player bigint := authenticate(device_id, secret_hash);
  claimed_id text := run.id;
  earlier runs;
  twin runs;
  best board_entries;
  likeness_reason text;
begin
  if exists (select from pupils where player_id = player) then
    raise 'A pupil''s account cannot do that.' using errcode = 'T9000', hint = 'not_for_pupils';
  end if;
  perform pg_advisory_xact_lock(2, hashtext(claimed_id));
  select * into earlier from runs where id = claimed_id;
  if found then
    run.ending_of := claimed_id;
    run.id := replace(gen_random_uuid()::text, '-', '');
    select * into twin from runs where (id = claimed_id or ending_of = claimed_id) and record = run.record;
    if found then
      if not knows_run(player, device_id, twin.player_id, claimed_id) then
        raise 'This run id already belongs to a different run.' using errcode = 'T9000', hint = 'run_id_used';
      end if;
      return twin.answer || case when exists (select from runs where ending_of = claimed_id) then '{"hasOtherEndings": true}' else '{}' end::jsonb;
    end if;
    perform require_another_ending(player, device_id, earlier, run, (allowance ->> 'endings')::integer);
    if exists (select from runs where (id = claimed_id or ending_of = claimed_id) and status = 'removed') then
      run.hold_reasons := run.hold_reasons || 'removed_before'::text;
    end if;
  end if;
  if exists (select from spent_runs where id_hash = run_id_hash(claimed_id)) then
    raise 'This run was sent before and has been deleted, so it cannot be ranked again.' using errcode = 'T9000', hint = 'run_id_used';
  end if;
  if started_by <> device_id then
    perform require_own_seed(player, device_id, started_by, claimed_id);
  end if;

  run.seq := nextval('runs_seq_seq');
  run.player_id := player;
  run.sent_by := device_id;
  run.created_at := now();
  if sketch.course is not null then
    select * into likeness_reason, sketch.resembles_seq from judge_likeness(run, sketch);
    if likeness_reason is not null and likeness_reason <> all (run.hold_reasons) then
      run.hold_reasons := run.hold_reasons || likeness_reason;
    end if;
  end if;
  if allowance is not null then
    perform charge_storage(player, (allowance ->> 'kilobytes')::integer, allowance);
  end if;

  if run.status = 'ranked' then
    if cardinality(run.hold_reasons) > 0 then
      run.status := 'held';
      run.answer := run.answer || jsonb_build_object('status', 'held', 'note', held_note);
    end if;
    if (select ban_id is not null from players where id = player) then
      run.answer := run.answer || '{"status": "unranked", "note": "A moderator has taken this player off the boards."}';
    end if;
  end if;
  if run.answer ->> 'status' = 'ranked' and run.ending_of is null then
    insert into board_entries values (player, run.board || '/all', run.score, run.seq), (player, run.board || '/' || run.controls, run.score, run.seq)
    on conflict (player_id, board) do update set score = excluded.score, run_seq = excluded.run_seq
    where excluded.score > board_entries.score;
    select * into best from board_entries where player_id = player and board = run.board || '/all';
    run.answer := run.answer || jsonb_build_object('rank', rank_of(best), 'best', best.score);
  end if;
  insert into runs overriding system value select (run).*;
  if sketch.course is not null then
    sketch.run_seq := run.seq;
    insert into likenesses select (sketch).*;
  end if;
  delete from saves where player_id = player and run_id = claimed_id;
  if run.ending_of is null then
    return run.answer;
  end if;
  perform rebuild_entries(player);
  return run.answer || '{"hasOtherEndings": true}';
end $$;
