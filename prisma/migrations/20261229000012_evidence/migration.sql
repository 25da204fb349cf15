-- Flags hold automatic merges in new projects. Those that exist keep merging as they did.
ALTER TABLE "projects"
    ADD COLUMN "hold_on_flags" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "auto_review" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "test_files" TEXT[] DEFAULT ARRAY[]::TEXT[],
    ADD COLUMN "preview_command" TEXT,
    ADD COLUMN "reviewer_connection_id" UUID;
ALTER TABLE "projects" ALTER COLUMN "hold_on_flags" SET DEFAULT true;
ALTER TABLE "projects" ADD CONSTRAINT "projects_reviewer_connection_id_fkey" FOREIGN KEY ("reviewer_connection_id") REFERENCES "connections"("id") ON DELETE SET NULL ON UPDATE CASCADE;
