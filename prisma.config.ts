import { defineConfig } from "prisma/config";

// Prisma's CLI generates the client and writes new migrations; only the latter needs a database.
export default defineConfig({
  schema: "prisma/schema.prisma",
  datasource: { url: process.env.DIRECT_URL ?? process.env.DATABASE_URL },
});
