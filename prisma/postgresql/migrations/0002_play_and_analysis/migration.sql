CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

ALTER TABLE "Puzzle" ADD COLUMN "statedSolution" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "lastPlayer" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "lastMoveAt" TIMESTAMP(3);
ALTER TABLE "Puzzle" ADD COLUMN "playMilliseconds" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Puzzle" ADD COLUMN "analysisVersion" INTEGER;
ALTER TABLE "Puzzle" ADD COLUMN "verdict" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "scoreTenths" INTEGER;
ALTER TABLE "Puzzle" ADD COLUMN "technique" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "techniques" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "canonicalHash" TEXT COLLATE "C";
ALTER TABLE "Puzzle" ADD COLUMN "sameAsSeq" INTEGER;
ALTER TABLE "Puzzle" ADD COLUMN "rules" TEXT;
ALTER TABLE "Move" ADD COLUMN "player" TEXT;
ALTER TABLE "Move" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 0;

CREATE TABLE "MoveKey" (
    "puzzleSeq" INTEGER NOT NULL,
    "madeBy" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "unchangedAt" TIMESTAMP(3),

    PRIMARY KEY ("puzzleSeq", "madeBy", "key"),
    CONSTRAINT "MoveKey_puzzleSeq_fkey" FOREIGN KEY ("puzzleSeq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

-- Games under way get their time from their stored moves. A gap counts for five minutes at most.
UPDATE "Puzzle" SET "playMilliseconds" = played."total", "lastMoveAt" = played."latest"
FROM (
    SELECT "puzzleSeq", sum(least(round(coalesce("gap", 0)), 300000)) AS "total", max("madeAt") AS "latest"
    FROM (
        SELECT "puzzleSeq", "madeAt",
            extract(epoch FROM "madeAt" - lag("madeAt") OVER (PARTITION BY "puzzleSeq" ORDER BY "madeAt")) * 1000 AS "gap"
        FROM "Move" WHERE isfinite("madeAt")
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
