-- Low scores are few, and a great many players can share one, so their bands are counted more finely:
-- by score, and by era, which is a stretch of the order of arrival.
create table board_ties (
  board text collate "C" not null,
  score integer not null,
  era bigint not null,
  players integer not null,
  primary key (board, score, era)
) with (fillfactor = 70);

-- No band lies on both sides of this.
create function is_low_score(score integer) returns boolean language sql immutable as $$
  select score < 4096
$$;

-- An era is named after its first run.
create function era_of(run_seq bigint) returns bigint language sql immutable as $$
  select run_seq & -32768
$$;

create function count_ties() returns trigger language plpgsql as $$
begin
  if tg_op <> 'INSERT' and is_low_score(old.score) then
    update board_ties set players = players - 1 where board = old.board and score = old.score and era = era_of(old.run_seq);
  end if;
  if tg_op <> 'DELETE' and is_low_score(new.score) then
    insert into board_ties values (new.board, new.score, era_of(new.run_seq), 1)
    on conflict (board, score, era) do update set players = board_ties.players + 1;
  end if;
  return null;
end $$;
-- Triggers fire in the order of their names, so the band's row is locked first and these rows cannot deadlock.
create trigger count_ties after insert or update or delete on board_entries for each row execute function count_ties();

insert into board_ties
select board, score, era_of(run_seq), count(*) from board_entries where is_low_score(score) group by 1, 2, 3;

create or replace function rank_of(entry board_entries) returns integer language plpgsql stable as $$
declare
  above bigint := (select coalesce(sum(players), 0) from board_bands where board = entry.board and band > band_of(entry.score));
  uncounted_from bigint := 0;
begin
  if is_low_score(entry.score) then
    uncounted_from := era_of(entry.run_seq);
    above := above + (
      select coalesce(sum(players), 0) from board_ties
      where board = entry.board and score between entry.score and band_of(entry.score) and (score > entry.score or era < uncounted_from));
  else
    above := above + (select count(*) from board_entries where board = entry.board and score > entry.score and score <= band_of(entry.score));
  end if;
  return 1 + above + (
    select count(*) from board_entries
    where board = entry.board and score = entry.score and run_seq >= uncounted_from and run_seq < entry.run_seq);
end $$;
