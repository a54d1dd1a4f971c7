-- A room plays Quest or Sprint.
alter table race_rooms add column game text not null default 'quest';
