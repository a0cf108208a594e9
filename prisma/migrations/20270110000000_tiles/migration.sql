-- Games and tasks can be played with tiles. Neither change rewrites its table.

ALTER TABLE "Game" ADD COLUMN "hands" TEXT;

ALTER TABLE "Task" ADD COLUMN "grade" INTEGER;
