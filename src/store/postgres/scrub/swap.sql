-- Puts the copy in the table's place.

-- These locks hold up no turn, and are waited for long enough to interrupt an autovacuum.
LOCK TABLE {table}, {table}_copy IN SHARE UPDATE EXCLUSIVE MODE;
SELECT {table}_catch_up();

SET LOCAL lock_timeout = '200ms';
LOCK TABLE {table} IN ACCESS EXCLUSIVE MODE;
SELECT {table}_catch_up();

-- The copy gets the table's owner and grants, such as those of a role that takes dumps.
DO $$
DECLARE
    command text;
BEGIN
    FOR command IN
        SELECT format('ALTER TABLE {table}_copy OWNER TO %s', relowner::regrole)
        FROM pg_class WHERE oid = '{table}'::regclass
        UNION ALL
        SELECT format('GRANT %s ON {table}_copy TO %s', privilege_type,
                      coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
        FROM pg_class, aclexplode(relacl) WHERE oid = '{table}'::regclass
    LOOP
        EXECUTE command;
    END LOOP;
END
$$;

DROP TABLE {table}, {table}_changed;
DROP FUNCTION {table}_note, {table}_catch_up;
ALTER TABLE {table}_copy RENAME TO {table};
ALTER INDEX {table}_copy_pkey RENAME TO {table}_pkey;
