ALTER TABLE "Player" ADD COLUMN "pupilOfId" INTEGER, ADD COLUMN "card" TEXT;

CREATE UNIQUE INDEX "Player_card_key" ON "Player"("card");

CREATE INDEX "Player_pupilOfId_idx" ON "Player"("pupilOfId");

-- Players and classes refer to each other, so a restore puts this check off until it has both.
ALTER TABLE "Player" ADD CONSTRAINT "Player_pupilOfId_fkey" FOREIGN KEY ("pupilOfId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE;

-- Pupils, and only pupils, have cards. A pupil is marked as a guest too, so that even version 0.2,
-- which knows nothing of pupils, can neither list one nor turn one into an account.
ALTER TABLE "Player" ADD CONSTRAINT "Player_pupil_check" CHECK (
    ("pupilOfId" IS NULL AND "card" IS NULL) OR ("pupilOfId" IS NOT NULL AND "card" IS NOT NULL AND "guest")
);

-- The default gives a class that is open now, or in an older backup, its week from the upgrade.
ALTER TABLE "Classroom"
    ADD COLUMN "openedAt" TIMESTAMP(3) NOT NULL DEFAULT timezone('UTC'::text, now()),
    ADD COLUMN "keptAt" TIMESTAMP(3),
    ADD COLUMN "invitation" TEXT,
    ADD COLUMN "invitedAt" TIMESTAMP(3);

CREATE UNIQUE INDEX "Classroom_invitation_key" ON "Classroom"("invitation");

CREATE TABLE "Colleague" (
    "id" SERIAL NOT NULL,
    "classId" INTEGER NOT NULL,
    "playerId" INTEGER NOT NULL,

    CONSTRAINT "Colleague_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Colleague_playerId_classId_key" ON "Colleague"("playerId", "classId");

CREATE INDEX "Colleague_classId_idx" ON "Colleague"("classId");

ALTER TABLE "Colleague" ADD CONSTRAINT "Colleague_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Colleague" ADD CONSTRAINT "Colleague_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Colleague" ENABLE ROW LEVEL SECURITY;
