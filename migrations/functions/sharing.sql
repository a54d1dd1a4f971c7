-- The shared runs that a link opens. A ban takes them down, and so does a moderator's removal of the same run from its board.
create or replace view open_shared_runs as
select s.* from shared_runs s join players p on p.id = s.player_id
where p.ban_id is null
  and not exists (select from runs where id = s.id and player_id = s.player_id and (status = 'removed' or ban_id is not null));
