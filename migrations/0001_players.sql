-- Values that every API process must agree on, such as the key that signs tickets.
create table shared_secrets (
  name text primary key,
  value text not null
);

-- The shape that rate-limiter-flexible expects. A crash may forget the counts.
create unlogged table rate_counters (
  key varchar(255) primary key,
  points integer not null default 0,
  expire bigint
);

-- A decision on a name holds for everyone who asks for it.
create table names (
  name text primary key,
  status text not null check (status in ('pending', 'approved', 'denied')),
  is_flagged boolean not null,
  created_at timestamptz not null default now()
);
create index names_pending on names (created_at) where status = 'pending';

create table players (
  id bigint generated always as identity primary key,
  name text references names,
  is_banned boolean not null default false,
  created_at timestamptz not null default now()
);
create index players_name on players (name) where name is not null;

-- A guest has one device; an account links several to one player.
create table devices (
  id text primary key,
  secret_hash bytea not null,
  player_id bigint not null references players on delete cascade
);
create index devices_player on devices (player_id);

-- A run started on a device can still be finished on the account after that device signs out.
create table former_devices (
  player_id bigint references players on delete cascade,
  device_id text,
  primary key (player_id, device_id)
);

create table accounts (
  player_id bigint primary key references players on delete cascade,
  username text not null unique,
  password_hash text not null
);

create function shown_name(player bigint) returns text language sql stable as $$
  select coalesce(
    (select n.name from players p join names n on n.name = p.name and n.status = 'approved' where p.id = player),
    'Player ' || (1000 + player * 7919 % 9000))
$$;

-- Returns the device's player, making both on first sight, and locks them until the transaction ends.
-- An error whose SQLSTATE is T9000 is a refusal: its hint is the API's error code.
create function authenticate(device_id text, given_hash bytea) returns bigint language plpgsql as $$
declare
  device devices;
begin
  perform pg_advisory_xact_lock(1, hashtext(device_id));
  select * into device from devices where id = device_id;
  if not found then
    insert into players default values returning id into device.player_id;
    insert into devices values (device_id, given_hash, device.player_id);
  elsif device.secret_hash <> given_hash then
    raise 'The secret does not belong to this player id.' using errcode = 'T9000', hint = 'bad_credentials';
  else
    perform from players where id = device.player_id for no key update;
  end if;
  return device.player_id;
end $$;

create function require_own_device(player bigint, device text) returns void language plpgsql as $$
begin
  if not exists (select from devices where id = device and player_id = player)
    and not exists (select from former_devices where device_id = device and player_id = player) then
    raise 'This run was started on a device that is not signed in to this account.' using errcode = 'T9000', hint = 'bad_seed';
  end if;
end $$;

create function set_name(player bigint, new_name text, first_status text, flagged boolean) returns void language sql as $$
  insert into names (name, status, is_flagged) values (new_name, first_status, flagged) on conflict do nothing;
  update players set name = new_name where id = player;
$$;
