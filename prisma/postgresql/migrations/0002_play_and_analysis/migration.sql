CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

ALTER TABLE "Puzzle" ADD COLUMN "statedSolution" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "lastPlayer" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "lastMoveAt" TIMESTAMP(3);
ALTER TABLE "Puzzle" ADD COLUMN "playMilliseconds" INTEGER NOT NULL DEFAULT 0;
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
