-- The sessions that hold a lock on the table.
SELECT coalesce(string_agg(DISTINCT pid::text, ', '), 'unknown') FROM pg_locks
WHERE relation = '{table}'::regclass AND granted
  AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
