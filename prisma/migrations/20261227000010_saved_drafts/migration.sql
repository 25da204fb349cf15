CREATE TABLE "saved_drafts" (
    "turn_id" UUID PRIMARY KEY REFERENCES "runs"("turn_id") ON DELETE CASCADE ON UPDATE CASCADE,
    "after_seq" INTEGER NOT NULL,
    "reasoning" TEXT NOT NULL,
    "reply" TEXT NOT NULL
);
