ALTER TABLE "users" ADD COLUMN "language" TEXT;

ALTER TABLE "sessions"
    ADD COLUMN "indexed_seq" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "name_indexed" BOOLEAN NOT NULL DEFAULT false;

CREATE INDEX "sessions_unindexed_idx" ON "sessions"("id") WHERE indexed_seq < last_seq OR NOT name_indexed;

CREATE TABLE "session_marks" (
    "user_id" UUID NOT NULL,
    "session_id" UUID NOT NULL REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    "pinned" BOOLEAN NOT NULL DEFAULT false,
    "read_seq" INTEGER,
    PRIMARY KEY ("user_id", "session_id")
);

CREATE INDEX "session_marks_session_id_idx" ON "session_marks"("session_id");

CREATE TABLE "search_entries" (
    "session_id" UUID NOT NULL REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    "seq" INTEGER NOT NULL,
    "folded" TEXT NOT NULL,
    "terms" TSVECTOR NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    PRIMARY KEY ("session_id", "seq")
);

-- Every search reads the whole pending list, which by default grows to 4 MB.
CREATE INDEX "search_entries_terms_idx" ON "search_entries" USING GIN ("terms") WITH (gin_pending_list_limit = 256);
