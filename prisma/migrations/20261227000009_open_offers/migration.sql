-- Questions and a plan can be open at once, which one column could not say. Dropping it drops its index.
ALTER TABLE "sessions"
    DROP COLUMN "awaiting",
    ADD COLUMN "questions_seq" INTEGER,
    ADD COLUMN "plan_seq" INTEGER;

CREATE INDEX "sessions_waiting_idx" ON "sessions"("status")
WHERE questions_seq IS NOT NULL OR plan_seq IS NOT NULL OR breaker_tripped;

UPDATE "sessions" SET
    "questions_seq" = (
        SELECT CASE WHEN "type" = 'questions.asked' THEN "seq" END FROM "session_events"
        WHERE "session_id" = "sessions"."id" AND "task_id" IS NULL
            AND "type" IN ('questions.asked', 'questions.answered', 'message.sent')
        ORDER BY "seq" DESC LIMIT 1
    ),
    "plan_seq" = (
        SELECT CASE WHEN "type" = 'plan.proposed' THEN "seq" END FROM "session_events"
        WHERE "session_id" = "sessions"."id" AND "task_id" IS NULL
            AND "type" IN ('plan.proposed', 'plan.accepted')
        ORDER BY "seq" DESC LIMIT 1
    )
WHERE "ideation_started";
