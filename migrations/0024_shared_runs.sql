-- A finished run that a player has sent to a friend, and that was on no board then. It is verified.
create table shared_runs (
  -- That of its link: the run's own id, unless another ending or another player had it.
  id text primary key,
  player_id bigint not null references players on delete cascade,
  score integer not null,
  won boolean not null,
  wave integer not null,
  controls text not null,
  record text not null,
  shared_at timestamptz not null default now()
);
create index shared_runs_player on shared_runs (player_id);

-- A challenge is a ranked run or a shared one, and its answers go when that does.
alter table challenge_runs
  drop constraint challenge_runs_challenge_id_fkey,
  add ranked_id text references runs on delete cascade,
  add shared_id text references shared_runs on delete cascade;
update challenge_runs set ranked_id = challenge_id;
alter table challenge_runs add check (challenge_id is not distinct from coalesce(shared_id, ranked_id));
create index challenge_runs_ranked on challenge_runs (ranked_id) where ranked_id is not null;
create index challenge_runs_shared on challenge_runs (shared_id) where shared_id is not null;
