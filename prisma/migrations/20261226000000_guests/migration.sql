ALTER TABLE "Player"
    ADD COLUMN "guest" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "activeAt" TIMESTAMP(3),
    ADD COLUMN "hidden" BOOLEAN NOT NULL DEFAULT false;

CREATE INDEX "Player_activeAt_idx" ON "Player"("activeAt");

ALTER TABLE "Standing" ADD COLUMN "listed" BOOLEAN NOT NULL DEFAULT true;

CREATE INDEX "Standing_board_listed_score_playerId_idx" ON "Standing"("board", "listed", "score" DESC, "playerId");

DROP INDEX "Standing_board_score_playerId_idx";
