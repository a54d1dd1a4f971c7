-- Null unless the device is a pupil's. Otherwise how many days ago a reset ended its sign-in, or -1 if none has.
create or replace function days_since_reset(device_id text) returns integer language plpgsql as $$
begin
  return (
    select case when d.signed_in_at < p.reset_at then extract(day from now() - p.reset_at)::integer else -1 end
    from devices d join pupils p using (player_id) where d.id = device_id);
end $$;

-- The last day on which a pupil's devices were seen, or on which a teacher added or kept them.
create or replace function pupil_used_on(pupil pupils) returns date language sql stable as $$
  select greatest(pupil.used_on, (select max(last_seen_on) from devices where player_id = pupil.player_id))
$$;
