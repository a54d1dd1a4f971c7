-- A restore replaces it, which tells every device to send and fetch everything again.
insert into shared_secrets values ('epoch', replace(gen_random_uuid()::text, '-', ''));

-- For each device of a deleted player, a hash of its secret and of who it was. It leads to nobody, and lets the
-- server tell that device of the deletion before it uploads anything.
create table deleted_devices (fingerprint bytea primary key);

-- The last answer that changed who a device is, for the case that it was lost. Only the device's secret opens it.
create table receipts (
  device_hash bytea primary key,
  request_hash bytea not null,
  -- The receipt holds only while the device and its account's secrets are as the request left them.
  state text not null,
  sealed_answer bytea not null,
  created_at timestamptz not null default now()
);
create index receipts_created on receipts (created_at);

-- The modes' data that follows an account, such as Word Hunt's rounds.
alter table accounts add synced_length integer not null default 0;
create table synced (
  player_id bigint not null references accounts on delete cascade,
  kind text not null,
  key text not null,
  revision bigint not null,
  -- JSON, which the database never reads. Null once it has been removed.
  value text,
  -- From accounts.synced_length, anew at each change.
  position integer not null,
  primary key (player_id, kind, key),
  unique (player_id, position)
);
