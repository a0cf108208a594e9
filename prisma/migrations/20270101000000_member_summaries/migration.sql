CREATE TABLE "MemberSummary" (
    "memberId" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,
    "decisions" TEXT NOT NULL,
    "misses" TEXT[],
    "bestSprint" INTEGER,
    "lastPlayed" TIMESTAMP(3),
    "changes" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "MemberSummary_pkey" PRIMARY KEY ("memberId")
);

ALTER TABLE "MemberSummary" ADD CONSTRAINT "MemberSummary_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "MemberSummary" ENABLE ROW LEVEL SECURITY;

-- In a class, names that only look alike, such as Ian and Lan, belong to two children.
DROP INDEX "Member_classId_skeleton_key";

DROP INDEX "Member_classId_caselessSkeleton_key";
