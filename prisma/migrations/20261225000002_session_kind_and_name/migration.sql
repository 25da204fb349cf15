CREATE TYPE "session_kind" AS ENUM ('consultiva', 'criativa');

-- The default gives a row that comes by any other path no right to execute.
ALTER TABLE "sessions"
    ADD COLUMN "kind" "session_kind" NOT NULL DEFAULT 'consultiva',
    ADD COLUMN "name" TEXT;

-- Agents may already be working in the sessions that exist, so those keep that right.
UPDATE "sessions" SET "kind" = 'criativa';

CREATE FUNCTION refuse_changing_kind() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE check_violation USING MESSAGE = 'a session''s kind never changes';
END $$;

CREATE TRIGGER kind_is_permanent BEFORE UPDATE OF kind ON sessions
    FOR EACH ROW WHEN (OLD.kind <> NEW.kind)
    EXECUTE FUNCTION refuse_changing_kind();

CREATE FUNCTION refuse_producing_event() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM sessions WHERE id = NEW.session_id AND kind = 'consultiva') THEN
        RAISE check_violation USING MESSAGE = 'a consultative session takes no ' || NEW.type || ' event';
    END IF;
    RETURN NEW;
END $$;

-- This lists what a consultative session may hold, so a new family of events starts out refused.
CREATE TRIGGER consultative_sessions_produce_nothing BEFORE INSERT ON session_events
    FOR EACH ROW WHEN (
        NEW.task_id IS NOT NULL
        OR split_part(NEW.type, '.', 1)
            NOT IN ('note', 'session', 'message', 'turn', 'agent', 'tool', 'usage', 'history')
    )
    EXECUTE FUNCTION refuse_producing_event();
