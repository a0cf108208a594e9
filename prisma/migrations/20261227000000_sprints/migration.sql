CREATE TYPE "Ruling" AS ENUM ('ranked', 'late', 'fast');

CREATE TABLE "Sprint" (
    "id" BIGSERIAL NOT NULL,
    "playerId" INTEGER NOT NULL,
    "numbers" INTEGER[],
    "startedAt" TIMESTAMP(3) NOT NULL,
    "answers" TEXT,
    "score" INTEGER,
    "ruling" "Ruling",

    CONSTRAINT "Sprint_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "Sprint_playerId_startedAt_idx" ON "Sprint"("playerId", "startedAt");

CREATE INDEX "Sprint_playerId_ruling_score_idx" ON "Sprint"("playerId", "ruling", "score");

ALTER TABLE "Sprint" ADD CONSTRAINT "Sprint_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Sprint" ENABLE ROW LEVEL SECURITY;
