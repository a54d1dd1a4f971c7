create table classes (
  id text primary key,
  name text not null,
  code text not null unique,
  language text not null,
  games text[] not null,
  -- It makes one more teacher, once.
  teacher_code text unique,
  teacher_code_ends_on date,
  -- When a teacher last opened it.
  used_on date not null,
  -- Set with the notice that it has long gone unused.
  erases_on date,
  created_at timestamptz not null default now()
);

create table class_teachers (
  class_id text references classes on delete cascade,
  player_id bigint references accounts on delete cascade,
  seq bigint generated always as identity unique,
  primary key (class_id, player_id)
);
create index class_teachers_player on class_teachers (player_id);

-- A pupil's account has a username that nobody can type, and no password.
create table pupils (
  player_id bigint primary key references accounts on delete cascade,
  id text not null unique,
  -- No cascade: a class goes only after its pupils' players have been erased.
  class_id text not null references classes,
  name text not null,
  -- All that the class's code and a classmate are shown.
  first_name text not null,
  badge integer not null,
  -- Both are kept readable, so that a card can be printed again.
  pictures text not null,
  card text not null unique,
  wrong_tries integer not null default 0,
  reset_at timestamptz,
  used_on date not null,
  erases_on date,
  unique (class_id, badge)
);

create table class_lists (
  class_id text references classes on delete cascade,
  id text,
  seq bigint generated always as identity unique,
  name text not null,
  language text not null,
  words text[] not null,
  -- JSON, by word.
  sentences text not null,
  -- A deleted list is kept while any work was set on it.
  is_deleted boolean not null default false,
  primary key (class_id, id)
);

create table class_work (
  class_id text references classes on delete cascade,
  id text,
  seq bigint generated always as identity unique,
  kind text not null,
  list_id text,
  amount integer,
  from_day date not null,
  due_day date not null,
  -- Null for the whole class.
  pupil_ids text[],
  primary key (class_id, id),
  foreign key (class_id, list_id) references class_lists
);
