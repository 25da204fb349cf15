ALTER TABLE "sessions" ADD COLUMN "ref" TEXT;

UPDATE "sessions" SET "ref" = 'workstream:' || "workstream_id"
WHERE "workstream_id" IN (SELECT "id" FROM "workstreams" WHERE "status" = 'open');

ALTER TABLE "sessions" DROP COLUMN "workstream_id";
