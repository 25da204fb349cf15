CREATE TABLE "engines" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "folder_id" UUID NOT NULL,
    "sandbox_problem" TEXT,
    "is_draining" BOOLEAN NOT NULL DEFAULT false,
    "last_seen_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "engines_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "runs"
    ADD COLUMN "engine_id" UUID,
    ADD COLUMN "last_batch" INTEGER NOT NULL DEFAULT 0;

ALTER TABLE "tasks"
    ADD COLUMN "folder_id" UUID,
    ADD COLUMN "worktree_id" UUID;
