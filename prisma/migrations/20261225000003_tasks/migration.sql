ALTER TABLE "connections"
    ADD COLUMN "input_price" DOUBLE PRECISION,
    ADD COLUMN "output_price" DOUBLE PRECISION;

ALTER TABLE "projects"
    ADD COLUMN "allowed_commands" TEXT[] DEFAULT ARRAY[]::TEXT[],
    ADD COLUMN "auto_merge" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "check_command" TEXT,
    ADD COLUMN "command_timeout_seconds" INTEGER NOT NULL DEFAULT 600,
    ADD COLUMN "integration_base" TEXT,
    ADD COLUMN "integration_commit" TEXT,
    ADD COLUMN "max_parallel_tasks" INTEGER NOT NULL DEFAULT 3,
    ADD COLUMN "max_project_cost" DOUBLE PRECISION,
    ADD COLUMN "max_project_steps" DOUBLE PRECISION,
    ADD COLUMN "max_project_tokens" DOUBLE PRECISION,
    ADD COLUMN "max_task_cost" DOUBLE PRECISION,
    ADD COLUMN "max_task_steps" DOUBLE PRECISION DEFAULT 200,
    ADD COLUMN "max_task_tokens" DOUBLE PRECISION,
    ADD COLUMN "setup_command" TEXT,
    ADD COLUMN "undelivered_tasks" INTEGER NOT NULL DEFAULT 0;

ALTER TABLE "runs"
    ADD COLUMN "job" TEXT NOT NULL DEFAULT 'turn',
    ADD COLUMN "task_id" UUID;

ALTER TABLE "sessions"
    ADD COLUMN "awaiting" TEXT,
    ADD COLUMN "breaker_tripped" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "blocked_in_a_row" UUID[] DEFAULT ARRAY[]::UUID[];

ALTER TABLE "usage_records"
    ADD COLUMN "cost" DOUBLE PRECISION,
    ADD COLUMN "task_id" UUID;

CREATE TABLE "tasks" (
    "id" UUID NOT NULL,
    "project_id" UUID NOT NULL,
    "session_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "tasks_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "approvals" (
    "id" UUID NOT NULL,
    "task_id" UUID NOT NULL,
    "run_id" UUID NOT NULL,
    "command" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "sandbox_problem" TEXT,
    "call_seq" INTEGER,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "reason" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "approvals_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "deliveries" (
    "id" UUID NOT NULL,
    "project_id" UUID NOT NULL,
    "branch" TEXT NOT NULL,
    "commit" TEXT NOT NULL,
    "base_branch" TEXT NOT NULL,
    "base_commit" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "tasks_project_id_created_at_id_idx" ON "tasks"("project_id", "created_at", "id");
CREATE UNIQUE INDEX "tasks_session_id_number_key" ON "tasks"("session_id", "number");
CREATE INDEX "approvals_task_id_idx" ON "approvals"("task_id");
CREATE UNIQUE INDEX "deliveries_project_id_branch_key" ON "deliveries"("project_id", "branch");
CREATE INDEX "runs_task_id_idx" ON "runs"("task_id");
CREATE INDEX "session_events_task_id_seq_idx" ON "session_events"("task_id", "seq") WHERE (task_id IS NOT NULL);
CREATE INDEX "usage_records_task_id_idx" ON "usage_records"("task_id");

ALTER TABLE "runs" ADD CONSTRAINT "runs_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_session_id_fkey" FOREIGN KEY ("session_id") REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;
