CREATE TABLE "attachments" (
    "id" UUID NOT NULL,
    "project_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "media_type" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "attachments_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "attachment_chunks" (
    "attachment_id" UUID NOT NULL,
    "start" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,
    CONSTRAINT "attachment_chunks_pkey" PRIMARY KEY ("attachment_id", "start")
);

CREATE TABLE "attachment_uses" (
    "attachment_id" UUID NOT NULL,
    "session_id" UUID NOT NULL,
    CONSTRAINT "attachment_uses_pkey" PRIMARY KEY ("attachment_id", "session_id")
);

CREATE INDEX "attachments_project_id_idx" ON "attachments"("project_id");

CREATE INDEX "attachment_uses_session_id_idx" ON "attachment_uses"("session_id");

ALTER TABLE "attachments" ADD CONSTRAINT "attachments_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "attachment_chunks" ADD CONSTRAINT "attachment_chunks_attachment_id_fkey" FOREIGN KEY ("attachment_id") REFERENCES "attachments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "attachment_uses" ADD CONSTRAINT "attachment_uses_attachment_id_fkey" FOREIGN KEY ("attachment_id") REFERENCES "attachments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "attachment_uses" ADD CONSTRAINT "attachment_uses_session_id_fkey" FOREIGN KEY ("session_id") REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE;
