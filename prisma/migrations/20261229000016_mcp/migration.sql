CREATE TABLE "mcp_servers" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "command" TEXT,
    "args" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "url" TEXT,
    "sealed_secrets" TEXT,
    "tools" JSONB NOT NULL DEFAULT '[]',
    "tested_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "mcp_servers_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "mcp_servers_have_one_destination" CHECK (("command" IS NULL) <> ("url" IS NULL))
);

CREATE TABLE "mcp_choices" (
    "project_id" UUID NOT NULL,
    "server_id" UUID NOT NULL,
    "tools" TEXT[],

    CONSTRAINT "mcp_choices_pkey" PRIMARY KEY ("project_id", "server_id")
);

ALTER TABLE "mcp_choices" ADD CONSTRAINT "mcp_choices_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "mcp_choices" ADD CONSTRAINT "mcp_choices_server_id_fkey" FOREIGN KEY ("server_id") REFERENCES "mcp_servers"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A conversation can ask for approval too, and has no task.
ALTER TABLE "approvals" ADD COLUMN "session_id" UUID, ALTER COLUMN "task_id" DROP NOT NULL;
UPDATE "approvals" SET "session_id" = (SELECT "session_id" FROM "tasks" WHERE "tasks"."id" = "task_id");
ALTER TABLE "approvals" ALTER COLUMN "session_id" SET NOT NULL;

CREATE INDEX "approvals_session_id_idx" ON "approvals"("session_id");
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_session_id_fkey" FOREIGN KEY ("session_id") REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE;
