-- Words typed to their end, since a speed counts a space for each. A run stored before has a word for five keys.
alter table runs add words integer;
create function words_of(words bigint, right_keys bigint) returns bigint language sql immutable as $$
  select coalesce(words, right_keys / 5, 0)
$$;

-- The sums of each player's runs, so that a club's all-time table reads two rows for a member at most.
create table run_totals (
  player_id bigint references players on delete cascade,
  is_on_keyboard boolean,
  runs integer not null,
  right_keys bigint not null,
  wrong_keys bigint not null,
  typing_ticks bigint not null,
  words bigint not null,
  primary key (player_id, is_on_keyboard)
) with (fillfactor = 70);

create function count_run_totals() returns trigger language plpgsql as $$
begin
  if tg_op <> 'INSERT' and old.status in ('ranked', 'unranked') and old.ban_id is null and old.ending_of is null then
    -- A submit locks the player and then the totals. A moderator's decision must keep that order.
    perform from players where id = old.player_id for no key update;
    update run_totals set runs = runs - 1, right_keys = right_keys - coalesce(old.right_keys, 0),
      wrong_keys = wrong_keys - coalesce(old.wrong_keys, 0), typing_ticks = typing_ticks - coalesce(old.typing_ticks, 0),
      words = words - words_of(old.words, old.right_keys)
    where player_id = old.player_id and is_on_keyboard = (old.controls = 'letters');
    delete from run_totals where player_id = old.player_id and runs = 0;
  end if;
  if tg_op <> 'DELETE' and new.status in ('ranked', 'unranked') and new.ban_id is null and new.ending_of is null then
    if tg_op = 'UPDATE' then
      perform from players where id = new.player_id for no key update;
    end if;
    insert into run_totals as total
    values (new.player_id, new.controls = 'letters', 1, coalesce(new.right_keys, 0), coalesce(new.wrong_keys, 0),
      coalesce(new.typing_ticks, 0), words_of(new.words, new.right_keys))
    on conflict (player_id, is_on_keyboard) do update
    set runs = total.runs + 1, words = total.words + excluded.words, right_keys = total.right_keys + excluded.right_keys,
      wrong_keys = total.wrong_keys + excluded.wrong_keys, typing_ticks = total.typing_ticks + excluded.typing_ticks;
  end if;
  return null;
end $$;
create trigger count_run_totals after insert or delete
  or update of player_id, status, ban_id, ending_of, right_keys, wrong_keys, typing_ticks, words, controls on runs
  for each row execute function count_run_totals();

insert into run_totals
select player_id, controls = 'letters', count(*), coalesce(sum(right_keys), 0), coalesce(sum(wrong_keys), 0),
  coalesce(sum(typing_ticks), 0), sum(words_of(words, right_keys))
from runs where status in ('ranked', 'unranked') and ban_id is null and ending_of is null group by 1, 2;

-- A run's row holds its record and fills most of a page. A club's week or month is read from this index alone.
drop index runs_player;
create index runs_player on runs (player_id, created_at)
  include (seq, score, right_keys, wrong_keys, typing_ticks, words, ban_id, status, ending_of, controls, board);

-- Set if the host has chosen one language for everybody.
alter table race_rooms add shared_setup text;

alter table race_seats
  -- The words that the player asked for, and those of the round under way or last raced. Null means the room's.
  add own_setup text,
  add setup text,
  -- The checks for inhuman play would hold the keys that have come so far.
  add is_inhuman boolean not null default false,
  -- The run's end came after the podium had been shown.
  add is_late boolean not null default false;
