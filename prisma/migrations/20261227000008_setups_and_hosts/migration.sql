ALTER TABLE "projects"
    ADD COLUMN "setup_inputs" TEXT[] DEFAULT ARRAY[]::TEXT[],
    ADD COLUMN "allowed_hosts" TEXT[] DEFAULT ARRAY[]::TEXT[],
    ADD COLUMN "setup_hosts" TEXT[] DEFAULT ARRAY[]::TEXT[];

CREATE TABLE "trials" (
    "project_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "status" TEXT NOT NULL,
    "commands" JSONB NOT NULL,
    "progress" JSONB NOT NULL,
    "fencing_token" UUID,
    "lease_expires_at" TIMESTAMPTZ(3),
    CONSTRAINT "trials_pkey" PRIMARY KEY ("project_id")
);

ALTER TABLE "trials" ADD CONSTRAINT "trials_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;
