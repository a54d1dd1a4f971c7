-- Those who count as members now.
-- Looks among the few banned players. Joined to all players, a database with no statistics read them again for each member.
create or replace view present_members as
select m.seq, m.club_id, m.player_id, m.is_owner from club_members m
where not m.is_removed and not exists (select from players p where p.id = m.player_id and p.ban_id is not null);

-- If the owner is gone or banned, it is whoever joined first.
create or replace function club_owner(club text) returns bigint language sql stable as $$
  select player_id from present_members where club_id = club order by is_owner desc, seq limit 1
$$;

create or replace function club_name(club clubs) returns text language sql stable as $$
  select case when exists (select from names where name = club.name and status = 'denied')
    then 'Club ' || (1000 + ('x' || left(club.id, 6))::bit(24)::integer % 9000) else club.name end
$$;

create or replace function words_of(words bigint, right_keys bigint) returns bigint language sql immutable as $$
  select coalesce(words, right_keys / 5, 0)
$$;

create or replace function count_run_totals() returns trigger language plpgsql as $$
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
