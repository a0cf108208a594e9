CREATE TABLE "Teacher" (
    "id" SERIAL NOT NULL,
    "classId" INTEGER NOT NULL,
    "playerId" INTEGER NOT NULL,

    CONSTRAINT "Teacher_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Teacher_playerId_classId_key" ON "Teacher"("playerId", "classId");

CREATE INDEX "Teacher_classId_idx" ON "Teacher"("classId");

ALTER TABLE "Teacher" ADD CONSTRAINT "Teacher_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Teacher" ADD CONSTRAINT "Teacher_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Teacher" ENABLE ROW LEVEL SECURITY;

-- Ids give the order of service, so each class's first teacher goes in before its colleagues.
INSERT INTO "Teacher" ("classId", "playerId") SELECT "id", "teacherId" FROM "Classroom" ORDER BY "id";

INSERT INTO "Teacher" ("classId", "playerId") SELECT "classId", "playerId" FROM "Colleague" ORDER BY "id";

DROP TABLE "Colleague";

ALTER TABLE "Classroom" DROP COLUMN "teacherId";
