-- Generated stories. A row is never updated, except to add its portrait.
create table stories (
  day text primary key,
  story jsonb not null,
  portrait bytea,
  portrait_type text
);
create unique index stories_title on stories (lower(story ->> 'title'));

-- Whoever moves next_attempt_at forward makes the attempt, so processes and restarts share one schedule.
create table story_attempts (
  day text primary key,
  attempts integer not null,
  next_attempt_at timestamptz not null
);
