CREATE TABLE "Puzzle" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "owner" TEXT NOT NULL DEFAULT '',
    "collection" TEXT NOT NULL DEFAULT '',
    "name" TEXT,
    "nameKey" TEXT,
    "source" TEXT,
    "access" TEXT NOT NULL DEFAULT 'PRIVATE',
    "givens" TEXT NOT NULL,
    "givensHash" INTEGER NOT NULL DEFAULT 0,
    "board" TEXT NOT NULL,
    "notes" TEXT NOT NULL DEFAULT '{}',
    "status" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "nextSlot" INTEGER NOT NULL DEFAULT 0,
    "undoCount" INTEGER NOT NULL DEFAULT 0,
    "redoCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "solvedAt" DATETIME
);

CREATE TABLE "Move" (
    "puzzleSeq" INTEGER NOT NULL,
    "slot" INTEGER NOT NULL,
    "changes" TEXT NOT NULL,
    "madeBy" TEXT NOT NULL,
    "madeAt" DATETIME NOT NULL,

    PRIMARY KEY ("puzzleSeq", "slot"),
    CONSTRAINT "Move_puzzleSeq_fkey" FOREIGN KEY ("puzzleSeq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

CREATE TABLE "Idempotency" (
    "puzzleSeq" INTEGER NOT NULL PRIMARY KEY,
    "owner" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,

    CONSTRAINT "Idempotency_puzzleSeq_fkey" FOREIGN KEY ("puzzleSeq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "Puzzle_id_key" ON "Puzzle"("id");
CREATE INDEX "Puzzle_owner_seq_idx" ON "Puzzle"("owner", "seq");
CREATE INDEX "Puzzle_owner_status_seq_idx" ON "Puzzle"("owner", "status", "seq");
CREATE INDEX "Puzzle_owner_collection_seq_idx" ON "Puzzle"("owner", "collection", "seq");
CREATE INDEX "Puzzle_owner_collection_givensHash_idx" ON "Puzzle"("owner", "collection", "givensHash");
CREATE INDEX "Puzzle_owner_seq_nameKey_idx" ON "Puzzle"("owner", "seq", "nameKey") WHERE "nameKey" IS NOT NULL;
CREATE UNIQUE INDEX "Idempotency_owner_key_key" ON "Idempotency"("owner", "key");
