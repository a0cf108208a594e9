-- The view, and these columns, were kept only so that version 0.2 could run on a newer database.
DROP VIEW "Game";

ALTER TABLE "Member" DROP COLUMN "returnHash", DROP COLUMN "returnBy";

ALTER TABLE "RankedGame" RENAME TO "Game";

ALTER TABLE "Game" RENAME CONSTRAINT "RankedGame_pkey" TO "Game_pkey";

ALTER TABLE "Game" RENAME CONSTRAINT "RankedGame_playerId_fkey" TO "Game_playerId_fkey";

ALTER INDEX "RankedGame_playerId_mode_id_idx" RENAME TO "Game_playerId_mode_id_idx";

ALTER INDEX "RankedGame_playerId_finishedAt_id_idx" RENAME TO "Game_playerId_finishedAt_id_idx";

ALTER INDEX "RankedGame_startedAt_playerId_idx" RENAME TO "Game_startedAt_playerId_idx";
