create table decisions (
  id bigint generated always as identity primary key,
  action text not null,
  -- A name, a run id or a player id.
  subject text not null,
  -- The value that undoing puts back.
  previous text not null,
  decided_at timestamptz not null default now(),
  undone_at timestamptz
);
create index decisions_subject on decisions (subject);
