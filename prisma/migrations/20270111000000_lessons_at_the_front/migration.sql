-- A class's pupils see the rule only once a teacher shows it, and a task can have a title.

ALTER TABLE "Classroom" ADD COLUMN "showsRule" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Task" ADD COLUMN "title" TEXT;
