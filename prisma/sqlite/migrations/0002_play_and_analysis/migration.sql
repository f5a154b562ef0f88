CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- The typed client cannot name an index. These fixed statistics make the query planner prefer a partial index to the
-- owner's whole one. The first ANALYZE creates their table, and the second loads it.
ANALYZE sqlite_schema;
DELETE FROM sqlite_stat1 WHERE tbl = 'Puzzle';
INSERT INTO sqlite_stat1 VALUES ('Puzzle', 'Puzzle_owner_seq_nameKey_idx', '1000 5 1 1');
ANALYZE sqlite_schema;
