CREATE TABLE "previews" (
    "id" UUID NOT NULL,
    "project_id" UUID NOT NULL,
    "task_id" UUID,
    "start_id" UUID NOT NULL,
    "command" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "progress" JSONB NOT NULL,
    "rumo_origin" TEXT NOT NULL,
    "last_used_at" TIMESTAMPTZ(3) NOT NULL,
    "lease_expires_at" TIMESTAMPTZ(3) NOT NULL,
    CONSTRAINT "previews_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "previews_task_id_key" ON "previews"("task_id");

CREATE UNIQUE INDEX "previews_start_id_key" ON "previews"("start_id");

ALTER TABLE "previews" ADD CONSTRAINT "previews_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "previews" ADD CONSTRAINT "previews_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE CASCADE ON UPDATE CASCADE;
