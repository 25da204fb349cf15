ALTER TABLE "connections"
    ADD COLUMN "cached_input_price" DOUBLE PRECISION,
    ADD COLUMN "cache_write_price" DOUBLE PRECISION,
    ADD COLUMN "max_output_tokens" INTEGER,
    ADD COLUMN "effort" TEXT,
    ADD COLUMN "temperature" DOUBLE PRECISION,
    ADD COLUMN "silence_seconds" INTEGER;

ALTER TABLE "usage_records"
    ADD COLUMN "cached_input_tokens" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "cache_write_tokens" INTEGER NOT NULL DEFAULT 0;
