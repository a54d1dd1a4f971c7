alter table race_rooms
  add class_id text references classes on delete cascade,
  -- Set if a class races on one of its lists: the list's name, and its words with a space between.
  add list_name text,
  add words text;
create index race_rooms_class on race_rooms (class_id) where class_id is not null;

-- A teacher's seat.
alter table race_seats add is_watching boolean not null default false;

-- A line of text is typed at another pace than falling words.
alter table race_paces add game text not null default 'quest', drop constraint race_paces_pkey, add primary key (player_id, game);
