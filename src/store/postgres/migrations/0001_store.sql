-- Keys sort by their bytes, whatever the database's locale.
CREATE TABLE surepick_records (
    key text COLLATE "C" PRIMARY KEY,
    revision bigint NOT NULL,
    value bytea NOT NULL
) WITH (fillfactor = 80); -- Room to rewrite a row within its page, which spares the index.

CREATE TABLE surepick_files (
    name text COLLATE "C" PRIMARY KEY,
    contents bytea NOT NULL
);

-- The planner's statistics would keep samples of rows after they are erased. No plan needs them.
ALTER TABLE surepick_records ALTER key SET STATISTICS 0, ALTER value SET STATISTICS 0;
ALTER TABLE surepick_files ALTER name SET STATISTICS 0, ALTER contents SET STATISTICS 0;

CREATE SEQUENCE surepick_revision;

-- One commit in one round trip. The arrays hold one write at each index: a NULL revision accepts
-- any, and a NULL value deletes. Returns false, having written nothing, on a conflict.
CREATE FUNCTION surepick_commit(keys text[], expected bigint[], new_values bytea[])
RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    bucket integer;
    new_revision bigint;
BEGIN
    -- Waits for a restore before reading anything that it replaces.
    LOCK TABLE surepick_records IN ROW EXCLUSIVE MODE;

    -- An absent key has no row to lock, so keys are locked by their hash. Taking the locks in order
    -- rules out deadlock, and 1,024 buckets keep a large commit within the server's lock table.
    FOR bucket IN SELECT DISTINCT hashtext(k) & 1023 FROM unnest(keys) AS k ORDER BY 1 LOOP
        PERFORM pg_advisory_xact_lock(hashtext('surepick'), bucket);
    END LOOP;

    FOR i IN 1..cardinality(keys) LOOP
        IF expected[i] <> coalesce((SELECT revision FROM surepick_records WHERE key = keys[i]), 0)
        THEN
            RETURN false;
        END IF;
    END LOOP;

    -- Drawn under the locks, so that a key's revisions only grow.
    new_revision := nextval('surepick_revision');
    FOR i IN 1..cardinality(keys) LOOP
        IF new_values[i] IS NULL THEN
            DELETE FROM surepick_records WHERE key = keys[i];
        ELSE
            INSERT INTO surepick_records VALUES (keys[i], new_revision, new_values[i])
            ON CONFLICT (key) DO UPDATE SET revision = excluded.revision, value = excluded.value;
        END IF;
    END LOOP;
    RETURN true;
END
$$;
