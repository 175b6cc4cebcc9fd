-- Copies a batch of rows from the key $1 on, and gives the last key, if there was any.
WITH copied AS (
    INSERT INTO {table}_copy SELECT * FROM {table} WHERE {key} >= $1 ORDER BY {key} LIMIT {batch}
    RETURNING {key}
)
SELECT max({key}) FROM copied
