ALTER TABLE "Player" ADD COLUMN "nickname" TEXT;
