ALTER TYPE "Mode" ADD VALUE 'task';

-- Earlier releases serve this schema during a deployment and after a rollback, and fail on a mode
-- that they don't know. So the table takes a new name, and its old one shows them only their modes.
ALTER TABLE "Game" RENAME TO "RankedGame";

ALTER TABLE "RankedGame" RENAME CONSTRAINT "Game_pkey" TO "RankedGame_pkey";

ALTER TABLE "RankedGame" RENAME CONSTRAINT "Game_playerId_fkey" TO "RankedGame_playerId_fkey";

ALTER INDEX "Game_playerId_mode_id_idx" RENAME TO "RankedGame_playerId_mode_id_idx";

ALTER INDEX "Game_playerId_finishedAt_id_idx" RENAME TO "RankedGame_playerId_finishedAt_id_idx";

ALTER INDEX "Game_startedAt_playerId_idx" RENAME TO "RankedGame_startedAt_playerId_idx";

-- A view reads with its owner's rights, so it must itself shut out the roles that row security does.
CREATE VIEW "Game" AS
SELECT * FROM "RankedGame"
WHERE "mode" IN ('classic', 'ladder', 'daily') AND NOT row_security_active('"RankedGame"'::regclass)
WITH CHECK OPTION;

ALTER TABLE "Classroom" ADD COLUMN "ledAt" TIMESTAMP(3);

ALTER TABLE "Contest" ADD COLUMN "noLives" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Sprint" ADD COLUMN "noLives" BOOLEAN NOT NULL DEFAULT false, ADD COLUMN "mistakes" INTEGER;

CREATE TABLE "Task" (
    "id" SERIAL NOT NULL,
    "classId" INTEGER NOT NULL,
    "subtract" INTEGER[],
    "divide" INTEGER NOT NULL,
    "last" "LastMove" NOT NULL,
    "heaps" INTEGER NOT NULL,
    "low" INTEGER NOT NULL,
    "high" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "setAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3),
    "closedAt" TIMESTAMP(3),

    CONSTRAINT "Task_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "Task" ENABLE ROW LEVEL SECURITY;

CREATE INDEX "Task_classId_id_idx" ON "Task"("classId", "id");

ALTER TABLE "Task" ADD CONSTRAINT "Task_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "Tournament" (
    "id" SERIAL NOT NULL,
    "classId" INTEGER NOT NULL,
    "preset" TEXT NOT NULL,
    "round" INTEGER NOT NULL DEFAULT 0,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "Tournament" ENABLE ROW LEVEL SECURITY;

CREATE INDEX "Tournament_classId_id_idx" ON "Tournament"("classId", "id");

ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "Entrant" (
    "id" SERIAL NOT NULL,
    "tournamentId" INTEGER NOT NULL,
    "memberId" INTEGER NOT NULL,
    "readyAfter" INTEGER,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "Entrant" ENABLE ROW LEVEL SECURITY;

CREATE UNIQUE INDEX "Entrant_tournamentId_memberId_key" ON "Entrant"("tournamentId", "memberId");

CREATE INDEX "Entrant_memberId_idx" ON "Entrant"("memberId");

ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "Match" (
    "id" SERIAL NOT NULL,
    "tournamentId" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "duelId" BIGINT NOT NULL,
    "hostId" INTEGER,
    "friendId" INTEGER,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "Match" ENABLE ROW LEVEL SECURITY;

CREATE UNIQUE INDEX "Match_duelId_key" ON "Match"("duelId");

CREATE INDEX "Match_tournamentId_round_idx" ON "Match"("tournamentId", "round");

CREATE INDEX "Match_hostId_idx" ON "Match"("hostId");

CREATE INDEX "Match_friendId_idx" ON "Match"("friendId");

ALTER TABLE "Match" ADD CONSTRAINT "Match_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Match" ADD CONSTRAINT "Match_duelId_fkey" FOREIGN KEY ("duelId") REFERENCES "Duel"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Match" ADD CONSTRAINT "Match_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES "Member"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Match" ADD CONSTRAINT "Match_friendId_fkey" FOREIGN KEY ("friendId") REFERENCES "Member"("id") ON DELETE SET NULL ON UPDATE CASCADE;
