ALTER TABLE "connections"
    ADD COLUMN "command" TEXT,
    ADD COLUMN "args" TEXT[] DEFAULT ARRAY[]::TEXT[],
    ALTER COLUMN "base_url" DROP NOT NULL;

ALTER TABLE "projects"
    ADD COLUMN "consultant_connection_id" UUID REFERENCES "connections"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "projects"
    ADD COLUMN "criativo_connection_id" UUID REFERENCES "connections"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "projects"
    ADD COLUMN "dev_connection_id" UUID REFERENCES "connections"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "sessions"
    ADD COLUMN "connection_id" UUID REFERENCES "connections"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "tasks"
    ADD COLUMN "connection_id" UUID REFERENCES "connections"("id") ON DELETE SET NULL ON UPDATE CASCADE;
