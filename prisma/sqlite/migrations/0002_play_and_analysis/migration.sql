CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

ALTER TABLE "Puzzle" ADD COLUMN "statedSolution" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "lastPlayer" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "lastMoveAt" DATETIME;
ALTER TABLE "Puzzle" ADD COLUMN "playMilliseconds" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Puzzle" ADD COLUMN "analysisVersion" INTEGER;
ALTER TABLE "Puzzle" ADD COLUMN "verdict" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "scoreTenths" INTEGER;
ALTER TABLE "Puzzle" ADD COLUMN "technique" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "techniques" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "canonicalHash" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "sameAsSeq" INTEGER;
ALTER TABLE "Puzzle" ADD COLUMN "rules" TEXT;
ALTER TABLE "Move" ADD COLUMN "player" TEXT;
ALTER TABLE "Move" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 0;

CREATE TABLE "MoveKey" (
    "puzzleSeq" INTEGER NOT NULL,
    "madeBy" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "unchangedAt" DATETIME,

    PRIMARY KEY ("puzzleSeq", "madeBy", "key"),
    CONSTRAINT "MoveKey_puzzleSeq_fkey" FOREIGN KEY ("puzzleSeq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

-- Games under way get their time from their stored moves. A gap counts for five minutes at most.
UPDATE "Puzzle" SET "playMilliseconds" = played."total", "lastMoveAt" = played."latest"
FROM (
    SELECT "puzzleSeq", sum(min(round(coalesce("gap", 0)), 300000)) AS "total", max("madeAt") AS "latest"
    FROM (
        SELECT "puzzleSeq", "madeAt",
            (julianday("madeAt") - julianday(lag("madeAt") OVER (PARTITION BY "puzzleSeq" ORDER BY "madeAt"))) * 86400000 AS "gap"
        FROM "Move" WHERE julianday("madeAt") IS NOT NULL
    ) AS gaps
    GROUP BY "puzzleSeq"
) AS played
WHERE "Puzzle"."seq" = played."puzzleSeq";

-- Not partial: a puzzle that was never changed has its place in this order too.
CREATE INDEX "Puzzle_owner_updatedAt_seq_idx" ON "Puzzle"("owner", "updatedAt", "seq");

CREATE INDEX "Puzzle_verdict_idx" ON "Puzzle"("owner", "analysisVersion", "verdict", "seq") WHERE "analysisVersion" IS NOT NULL;
CREATE INDEX "Puzzle_score_idx" ON "Puzzle"("owner", "analysisVersion", "scoreTenths", "seq") WHERE "analysisVersion" IS NOT NULL;
CREATE INDEX "Puzzle_technique_idx" ON "Puzzle"("owner", "analysisVersion", "technique", "scoreTenths", "seq") WHERE "analysisVersion" IS NOT NULL;
CREATE INDEX "Puzzle_collection_score_idx" ON "Puzzle"("owner", "collection", "analysisVersion", "scoreTenths", "seq") WHERE "analysisVersion" IS NOT NULL;
CREATE INDEX "Puzzle_canonical_idx" ON "Puzzle"("owner", "collection", "canonicalHash", "seq") WHERE "canonicalHash" IS NOT NULL;
CREATE INDEX "Puzzle_repeated_idx" ON "Puzzle"("owner", "seq", "sameAsSeq") WHERE "sameAsSeq" IS NOT NULL;
CREATE INDEX "Puzzle_variant_idx" ON "Puzzle"("owner", "seq", "collection") WHERE "rules" IS NOT NULL;

-- The typed client cannot name an index. These fixed statistics make the query planner prefer a partial index to the
-- owner's whole one. A skip-scan over owners would sort all the matches for each page. The first ANALYZE creates the
-- table of statistics, and the second loads it.
ANALYZE sqlite_schema;
DELETE FROM sqlite_stat1 WHERE tbl = 'Puzzle';
INSERT INTO sqlite_stat1 VALUES
    ('Puzzle', 'Puzzle_owner_seq_idx', '1000000 500000 1 noskipscan'),
    ('Puzzle', 'Puzzle_owner_updatedAt_seq_idx', '1000000 1000000 10 1 noskipscan'),
    ('Puzzle', 'Puzzle_owner_collection_seq_idx', '1000000 1000000 100000 1 noskipscan'),
    ('Puzzle', 'Puzzle_owner_collection_givensHash_idx', '1000000 1000000 100000 1 noskipscan'),
    ('Puzzle', 'Puzzle_owner_status_seq_idx', '1000000 1000000 100000 1 noskipscan'),
    ('Puzzle', 'Puzzle_owner_seq_nameKey_idx', '1000 5 1 1 noskipscan'),
    ('Puzzle', 'Puzzle_verdict_idx', '1000 1000 1000 4 1 noskipscan'),
    ('Puzzle', 'Puzzle_score_idx', '1000 1000 1000 1 1 sz=60 noskipscan'),
    ('Puzzle', 'Puzzle_technique_idx', '1000 1000 1000 1 1 1 noskipscan'),
    ('Puzzle', 'Puzzle_collection_score_idx', '1000 1000 500 500 1 1 noskipscan'),
    ('Puzzle', 'Puzzle_canonical_idx', '1000 100 50 1 1 noskipscan'),
    ('Puzzle', 'Puzzle_repeated_idx', '1000 2 1 1 noskipscan'),
    ('Puzzle', 'Puzzle_variant_idx', '1000 2 1 1 noskipscan');
ANALYZE sqlite_schema;
