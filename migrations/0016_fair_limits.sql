-- These keys hold addresses, ids and usernames. The server writes only keyed hashes of them.
delete from rate_counters;

-- A device's id is kept only while the device is.
alter table saves alter started_by drop not null;
update saves set started_by = null where not exists (select from devices where id = started_by);
alter table saves add foreign key (started_by) references devices on delete set null;
create index saves_started_by on saves (started_by);

delete from former_devices where not exists (select from devices where id = device_id);
alter table former_devices add foreign key (device_id) references devices on delete cascade;

update runs set sent_by = null where sent_by is not null and not exists (select from devices where id = sent_by);

-- A ban that a signed-out device still bears outlives its player.
update decisions set subject = '' where action = 'banPlayer' and player_id is null;

-- What each player has stored on the last day that they stored anything. A crash may forget it.
create unlogged table storage_used (
  player_id bigint references players on delete cascade,
  quota text,
  ends_ms bigint not null,
  kilobytes integer not null,
  primary key (player_id, quota)
);
