-- Addresses leave the rate counters, and are counted under a keyed hash from here on.
delete from rate_counters;
