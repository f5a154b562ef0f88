-- COLLATE "C" orders names as SQLite does, whatever the locale of the database.

CREATE TABLE "Puzzle" (
    "seq" SERIAL NOT NULL PRIMARY KEY,
    "id" TEXT COLLATE "C" NOT NULL,
    "owner" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "collection" TEXT COLLATE "C" NOT NULL DEFAULT '',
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
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "solvedAt" TIMESTAMP(3)
);

CREATE TABLE "Move" (
    "puzzleSeq" INTEGER NOT NULL,
    "slot" INTEGER NOT NULL,
    "changes" TEXT NOT NULL,
    "madeBy" TEXT NOT NULL,
    "madeAt" TIMESTAMP(3) NOT NULL,

    PRIMARY KEY ("puzzleSeq", "slot"),
    CONSTRAINT "Move_puzzleSeq_fkey" FOREIGN KEY ("puzzleSeq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Idempotency" (
    "puzzleSeq" INTEGER NOT NULL PRIMARY KEY,
    "owner" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "fingerprint" TEXT NOT NULL,

    CONSTRAINT "Idempotency_puzzleSeq_fkey" FOREIGN KEY ("puzzleSeq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "Puzzle_id_key" ON "Puzzle"("id");
CREATE INDEX "Puzzle_owner_seq_idx" ON "Puzzle"("owner", "seq");
CREATE INDEX "Puzzle_owner_status_seq_idx" ON "Puzzle"("owner", "status", "seq");
CREATE INDEX "Puzzle_owner_collection_seq_idx" ON "Puzzle"("owner", "collection", "seq");
-- POSIX is C by another name. The search for duplicates asks for it, and so gets this index and no other.
CREATE INDEX "Puzzle_owner_collection_givensHash_idx" ON "Puzzle"("owner" COLLATE "POSIX", "collection", "givensHash");
CREATE INDEX "Puzzle_owner_seq_nameKey_idx" ON "Puzzle"("owner", "seq", "nameKey") WHERE "nameKey" IS NOT NULL;
CREATE UNIQUE INDEX "Idempotency_owner_key_key" ON "Idempotency"("owner", "key");
