-- Whether a session's log holds execution.activated. The trigger below keeps it, on whatever path the event comes.
ALTER TABLE "sessions" ADD COLUMN "activated" BOOLEAN NOT NULL DEFAULT false;

UPDATE "sessions" SET "activated" = true
WHERE "id" IN (SELECT "session_id" FROM "session_events" WHERE "type" = 'execution.activated');

CREATE OR REPLACE FUNCTION refuse_second_execution_session() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    project uuid;
BEGIN
    IF TG_TABLE_NAME = 'sessions' THEN
        project := NEW.project_id;
    ELSE
        UPDATE sessions SET activated = true WHERE id = NEW.session_id RETURNING project_id INTO project;
    END IF;
    PERFORM FROM projects WHERE id = project FOR NO KEY UPDATE;

    IF (SELECT count(*) FROM sessions WHERE project_id = project AND status = 'active' AND activated) > 1 THEN
        RAISE check_violation USING MESSAGE = 'a project has at most one execution session';
    END IF;
    RETURN NULL;
END $$;

DROP INDEX "session_events_activations_idx";
DROP INDEX "sessions_project_id_created_at_id_idx";
DROP INDEX "sessions_last_activity_at_id_idx";

CREATE INDEX "sessions_by_creation_idx" ON "sessions"("project_id", "status", "kind", "created_at", "id");
CREATE INDEX "sessions_by_activity_idx" ON "sessions"("project_id", "status", "kind", "last_activity_at", "id");
CREATE INDEX "sessions_activated_idx" ON "sessions"("project_id", "status") WHERE activated;
CREATE INDEX "sessions_waiting_idx" ON "sessions"("status") WHERE awaiting IS NOT NULL OR breaker_tripped;
CREATE INDEX "session_marks_pinned_idx" ON "session_marks"("user_id") WHERE pinned;
CREATE INDEX "tasks_status_idx" ON "tasks"("status");
