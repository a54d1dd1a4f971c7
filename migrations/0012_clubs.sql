-- What a club's table adds up. Null in a mode that does not measure pace, and in a run stored before these columns.
alter table runs add right_keys integer, add wrong_keys integer, add typing_ticks integer;
drop index runs_player;
create index runs_player on runs (player_id, created_at);

create function placeholder_name(player bigint) returns text language sql immutable as $$
  select 'Player ' || (1000 + player * 7919 % 9000)::text
$$;

create or replace function shown_name(player bigint) returns text language sql stable as $$
  select coalesce(
    (select n.name from players p join names n on n.name = p.name and n.status = 'approved' where p.id = player),
    placeholder_name(player))
$$;

-- Among friends a name needs no approval, unless the filter has flagged it.
-- It does not call shown_name, which Postgres would then plan again for every row.
create function friend_name(player bigint) returns text language sql stable as $$
  select coalesce(
    (select n.name from players p join names n on n.name = p.name
     where p.id = player and (n.status = 'approved' or (n.status = 'pending' and not n.is_flagged))),
    placeholder_name(player))
$$;

create table clubs (
  id text primary key,
  name text not null
);

-- A club's code, and for a while those that no longer work, so that whoever types one is told why.
create table club_codes (
  code text primary key,
  club_id text references clubs on delete set null,
  retired_at timestamptz
);
create index club_codes_club on club_codes (club_id);
create index club_codes_retired on club_codes (retired_at) where retired_at is not null;

create table club_members (
  -- The order of joining. It also names the member to the others.
  seq bigint generated always as identity unique,
  club_id text references clubs on delete cascade,
  player_id bigint references players on delete cascade,
  is_owner boolean not null default false,
  -- Kept out until the code is changed.
  is_removed boolean not null default false,
  primary key (club_id, player_id)
);
create index club_members_player on club_members (player_id);

-- Those who count as members now.
create view present_members as
select m.seq, m.club_id, m.player_id, m.is_owner from club_members m join players p on p.id = m.player_id
where not m.is_removed and p.ban_id is null;

-- If the owner is gone or banned, it is whoever joined first.
create function club_owner(club text) returns bigint language sql stable as $$
  select player_id from present_members where club_id = club order by is_owner desc, seq limit 1
$$;

create function club_name(club clubs) returns text language sql stable as $$
  select case when exists (select from names where name = club.name and status = 'denied')
    then 'Club ' || (1000 + ('x' || left(club.id, 6))::bit(24)::integer % 9000) else club.name end
$$;
