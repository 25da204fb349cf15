CREATE TYPE "workstream_status" AS ENUM ('open', 'shipped', 'abandoned');

CREATE TABLE "workstreams" (
    "id" UUID NOT NULL,
    "project_id" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "is_unnamed" BOOLEAN NOT NULL DEFAULT false,
    "brief" TEXT NOT NULL DEFAULT '',
    "status" "workstream_status" NOT NULL DEFAULT 'open',
    "base_branch" TEXT NOT NULL,
    "origin_session_id" UUID,
    "issue_url" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "commit" TEXT,
    "base_commit" TEXT,
    "check" JSONB,
    "undelivered" UUID[] DEFAULT ARRAY[]::UUID[],
    "branch" TEXT,
    "branch_commit" TEXT,
    "sent_commit" TEXT,
    "pull_request" JSONB,
    "forge_problem" JSONB,
    "written_body" TEXT,
    "opening_until" TIMESTAMPTZ(3),
    "dismissed_feedback" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "last_news_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "next_look_at" TIMESTAMPTZ(3),
    CONSTRAINT "workstreams_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "workstreams_project_id_branch_key" ON "workstreams"("project_id", "branch");
CREATE INDEX "workstreams_project_id_created_at_id_idx" ON "workstreams"("project_id", "created_at", "id");
CREATE INDEX "workstreams_status_next_look_at_idx" ON "workstreams"("status", "next_look_at");
ALTER TABLE "workstreams" ADD CONSTRAINT "workstreams_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Each integration branch becomes its project's default workstream, which has the project's id.
-- Only the number of undelivered tasks was kept, so they are the ones merged last. Made-up ids stand for any that were deleted.
INSERT INTO "workstreams" ("id", "project_id", "title", "base_branch", "created_at", "commit", "base_commit", "undelivered")
SELECT "id", "id", 'Default', "base_branch", "created_at", "integration_commit", "integration_base",
    (ARRAY(
        SELECT "task_id" FROM "session_events" JOIN "tasks" ON "tasks"."id" = "task_id"
        WHERE "project_id" = "projects"."id" AND "type" = 'task.merged' AND "payload"->>'commit' <> "payload"->>'baseCommit'
        ORDER BY "session_events"."created_at" DESC LIMIT "undelivered_tasks"
    ) || ARRAY(SELECT gen_random_uuid() FROM generate_series(1, "undelivered_tasks")))[1:"undelivered_tasks"]
FROM "projects";

ALTER TABLE "tasks"
    ADD COLUMN "workstream_id" UUID,
    ADD COLUMN "origin" TEXT NOT NULL DEFAULT 'written',
    ADD COLUMN "feedback" TEXT[] DEFAULT ARRAY[]::TEXT[];
UPDATE "tasks" SET "workstream_id" = "project_id";
ALTER TABLE "tasks" ALTER COLUMN "workstream_id" SET NOT NULL;
CREATE INDEX "tasks_workstream_id_idx" ON "tasks"("workstream_id");
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_workstream_id_fkey" FOREIGN KEY ("workstream_id") REFERENCES "workstreams"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "deliveries" ADD COLUMN "workstream_id" UUID;
UPDATE "deliveries" SET "workstream_id" = "project_id";
ALTER TABLE "deliveries" ALTER COLUMN "workstream_id" SET NOT NULL;
DROP INDEX "deliveries_project_id_branch_key";
CREATE UNIQUE INDEX "deliveries_workstream_id_branch_commit_key" ON "deliveries"("workstream_id", "branch", "commit");
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_workstream_id_fkey" FOREIGN KEY ("workstream_id") REFERENCES "workstreams"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "sessions" ADD COLUMN "workstream_id" UUID;

ALTER TABLE "projects"
    DROP COLUMN "integration_commit",
    DROP COLUMN "integration_base",
    DROP COLUMN "undelivered_tasks",
    ADD COLUMN "added_by_admin" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "forge" JSONB,
    ADD COLUMN "sealed_forge_token" TEXT;

-- Whoever adds a project is its first member, except the built-in admin. Only an admin can add a path.
UPDATE "projects" SET "added_by_admin" = coalesce("source" LIKE '/%', false) OR coalesce((
    SELECT "admin" FROM "members" JOIN "users" ON "users"."id" = "user_id"
    WHERE "project_id" = "projects"."id" ORDER BY "members"."created_at" LIMIT 1
), true);

CREATE TABLE "installation" (
    "id" BOOLEAN NOT NULL DEFAULT true,
    "own_tokens_only" BOOLEAN,
    CONSTRAINT "installation_pkey" PRIMARY KEY ("id")
);

-- An installation that is in use keeps what it has. A new one gets no row, which a restore would collide with.
INSERT INTO "installation" ("own_tokens_only")
SELECT NULL WHERE EXISTS (SELECT FROM "projects") OR EXISTS (SELECT FROM "users");
