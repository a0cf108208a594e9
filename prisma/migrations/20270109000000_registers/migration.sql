ALTER TABLE "Classroom"
    ADD COLUMN "hasRegister" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "teacherHasLeft" BOOLEAN NOT NULL DEFAULT false;

-- Nothing records how earlier pupils were added, so any class with one may have handed out cards.
UPDATE "Classroom" SET "hasRegister" = true WHERE id IN (SELECT "pupilOfId" FROM "Player");

ALTER TABLE "Member" ADD COLUMN "aliases" TEXT[] DEFAULT ARRAY[]::TEXT[];

ALTER TABLE "Task" ADD COLUMN "dueOn" TEXT;
