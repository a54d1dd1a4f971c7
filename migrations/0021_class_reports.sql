-- Sums of a pupil's runs and rounds, made as they arrive. server/classes/report-tallies.ts has the topics and their JSON.
create table pupil_tallies (
  player_id bigint references pupils on delete cascade,
  -- Read by ranges, such as "day/2026-03-02" to "day/2026-03-08".
  topic text collate "C",
  tally text not null,
  primary key (player_id, topic)
);
