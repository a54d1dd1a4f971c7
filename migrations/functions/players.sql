create or replace function placeholder_name(player bigint) returns text language sql immutable as $$
  select 'Player ' || (1000 + player * 7919 % 9000)::text
$$;

create or replace function shown_name(player bigint) returns text language sql stable as $$
  select coalesce(
    (select n.name from players p join names n on n.name = p.name and n.status = 'approved' where p.id = player),
    placeholder_name(player))
$$;

-- Among friends a name needs no approval, unless the filter has flagged it.
-- It does not call shown_name, which Postgres would then plan again for every row.
create or replace function friend_name(player bigint) returns text language sql stable as $$
  select coalesce(
    (select n.name from players p join names n on n.name = p.name
     where p.id = player and (n.status = 'approved' or (n.status = 'pending' and not n.is_flagged))),
    placeholder_name(player))
$$;

create or replace function player_label(player bigint) returns jsonb language sql stable as $$
  select jsonb_build_object('playerId', p.id::text, 'name', p.name, 'nameStatus', n.status, 'shownAs', shown_name(p.id),
    'username', a.username, 'isBanned', p.ban_id is not null)
  from players p left join names n using (name) left join accounts a on a.player_id = p.id where p.id = player
$$;

-- Returns the device's player, making both on first sight, and locks them until the transaction ends.
-- An error whose SQLSTATE is T9000 is a refusal: its hint is the API's error code.
create or replace function authenticate(device_id text, given_hash bytea) returns bigint language plpgsql as $$
declare
  device devices;
  today date := (now() at time zone 'utc')::date;
begin
  perform pg_advisory_xact_lock(1, hashtext(device_id));
  loop
    select * into device from devices where id = device_id;
    if not found then
      insert into players default values returning id into device.player_id;
      insert into devices (id, secret_hash, player_id, last_seen_on) values (device_id, given_hash, device.player_id, today);
      return device.player_id;
    end if;
    if device.secret_hash <> given_hash then
      raise 'The secret does not belong to this player id.' using errcode = 'T9000', hint = 'bad_credentials';
    end if;
    perform from players where id = device.player_id for no key update;
    -- While this waited for the lock, another device may have deleted the player or signed this one out.
    exit when exists (select from devices where id = device_id and player_id = device.player_id);
  end loop;
  if device.last_seen_on is distinct from today then
    update devices set last_seen_on = today where id = device_id;
  end if;
  return device.player_id;
end $$;

create or replace function set_name(player bigint, new_name text, first_status text, flagged boolean) returns void language sql as $$
  -- The update locks the row, so that nobody's deletion takes it away before it is used.
  insert into names (name, status, is_flagged) values (new_name, first_status, flagged)
  on conflict (name) do update set is_unclaimed = false;
  insert into used_names values (player, new_name) on conflict do nothing;
  update players set name = new_name where id = player;
$$;
