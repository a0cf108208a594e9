CREATE TYPE "Mode" AS ENUM ('classic', 'ladder', 'daily');

CREATE TYPE "LastMove" AS ENUM ('wins', 'loses');

CREATE TYPE "Side" AS ENUM ('player', 'opponent');

CREATE TYPE "Outcome" AS ENUM ('won', 'lost', 'resigned');

CREATE TABLE "Player" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "look" TEXT NOT NULL,
    "caselessLook" TEXT NOT NULL,
    "passwordHash" TEXT,
    "recoveryHash" TEXT,
    "provider" TEXT,
    "providerId" TEXT,
    "stamp" TEXT NOT NULL,
    "adminProof" TEXT,
    "reminded" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Game" (
    "id" BIGSERIAL NOT NULL,
    "playerId" INTEGER NOT NULL,
    "mode" "Mode" NOT NULL,
    "stage" INTEGER NOT NULL,
    "day" TEXT,
    "subtract" INTEGER[],
    "divide" INTEGER NOT NULL,
    "last" "LastMove" NOT NULL,
    "start" INTEGER[],
    "first" "Side",
    "moves" TEXT NOT NULL,
    "outcome" "Outcome",
    "startedAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Standing" (
    "playerId" INTEGER NOT NULL,
    "board" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "won" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("playerId","board")
);

CREATE TABLE "ScoreCount" (
    "board" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "players" INTEGER NOT NULL,

    CONSTRAINT "ScoreCount_pkey" PRIMARY KEY ("board","score")
);

CREATE TABLE "Attempt" (
    "key" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("key")
);

CREATE UNIQUE INDEX "Player_nameKey_key" ON "Player"("nameKey");

CREATE UNIQUE INDEX "Player_look_key" ON "Player"("look");

CREATE UNIQUE INDEX "Player_caselessLook_key" ON "Player"("caselessLook");

CREATE UNIQUE INDEX "Player_provider_providerId_key" ON "Player"("provider", "providerId");

CREATE INDEX "Game_playerId_mode_id_idx" ON "Game"("playerId", "mode", "id");

CREATE INDEX "Game_playerId_finishedAt_id_idx" ON "Game"("playerId", "finishedAt", "id");

CREATE INDEX "Standing_board_score_playerId_idx" ON "Standing"("board", "score" DESC, "playerId");

CREATE INDEX "Attempt_subject_idx" ON "Attempt"("subject");

CREATE INDEX "Attempt_expiresAt_idx" ON "Attempt"("expiresAt");

ALTER TABLE "Game" ADD CONSTRAINT "Game_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Standing" ADD CONSTRAINT "Standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Supabase publishes tables through its data API. Row security with no policy shuts out every
-- role but the owner, which is the one the app connects as.
ALTER TABLE "Player" ENABLE ROW LEVEL SECURITY;
ALTER TABLE "Game" ENABLE ROW LEVEL SECURITY;
ALTER TABLE "Standing" ENABLE ROW LEVEL SECURITY;
ALTER TABLE "ScoreCount" ENABLE ROW LEVEL SECURITY;
ALTER TABLE "Attempt" ENABLE ROW LEVEL SECURITY;
