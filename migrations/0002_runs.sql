create table runs (
  id text primary key,
  -- The order of arrival, which breaks ties.
  seq bigint generated always as identity unique,
  player_id bigint not null references players on delete cascade,
  -- "mode/season/day or story". A board's full key adds "/controls".
  board text not null,
  controls text not null,
  score integer not null,
  won boolean not null,
  wave integer not null,
  self_seeded boolean not null,
  status text not null check (status in ('ranked', 'held', 'unranked', 'removed')),
  hold_reasons text[] not null,
  -- Of the seed and the keys without their timing; null if honest players could share it.
  fingerprint bytea,
  -- A packed record as JSON. It carries its own version.
  record text not null,
  -- What the first submit answered, and so what every repeat answers.
  answer jsonb not null,
  created_at timestamptz not null default now()
)
-- A record is dense already, so one that fits a page is neither compressed nor stored apart.
with (toast_tuple_target = 8160);
create index runs_player on runs (player_id);
create index runs_held on runs (seq) where status = 'held';
create index runs_fingerprint on runs (fingerprint) where fingerprint is not null;

-- Each player's unfinished run in each mode.
create table saves (
  player_id bigint not null references players on delete cascade,
  mode text not null,
  run_id text not null,
  started_by text not null,
  ticket text,
  record text not null,
  score integer not null,
  wave integer not null,
  saved_at timestamptz not null default now(),
  primary key (player_id, mode)
);
