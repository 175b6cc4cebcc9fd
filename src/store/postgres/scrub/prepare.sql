-- Makes an empty copy of the table, and starts noting the keys that change. A scrub that was cut
-- short may have left any of this behind.

-- This lock holds up no turn, and is waited for long enough to interrupt an autovacuum.
LOCK TABLE {table} IN SHARE UPDATE EXCLUSIVE MODE;

DROP TABLE IF EXISTS {table}_copy;
CREATE TABLE {table}_copy (LIKE {table}, PRIMARY KEY ({key})) {options};
ALTER TABLE {table}_copy ALTER {key} SET STATISTICS 0, ALTER {value} SET STATISTICS 0;

CREATE TABLE IF NOT EXISTS {table}_changed (key text COLLATE "C") WITH (autovacuum_enabled = off);

CREATE OR REPLACE FUNCTION {table}_note() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO {table}_changed VALUES (coalesce(NEW.{key}, OLD.{key}));
    RETURN NULL;
END
$$;

-- Copies the rows whose keys were noted, and says how many notes there were.
CREATE OR REPLACE FUNCTION {table}_catch_up() RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    keys text[];
BEGIN
    WITH noted AS (DELETE FROM {table}_changed RETURNING key)
    SELECT coalesce(array_agg(key), '{}') INTO keys FROM noted;
    DELETE FROM {table}_copy WHERE {key} = ANY (keys);
    INSERT INTO {table}_copy SELECT * FROM {table} WHERE {key} = ANY (keys);
    RETURN cardinality(keys);
END
$$;

SET LOCAL lock_timeout = '200ms';
DO $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = '{table}'::regclass AND tgname = 'note')
    THEN
        CREATE TRIGGER note AFTER INSERT OR UPDATE OR DELETE ON {table}
        FOR EACH ROW EXECUTE FUNCTION {table}_note();
    END IF;
END
$$;
