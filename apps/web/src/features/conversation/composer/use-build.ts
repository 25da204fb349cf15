import type { BodyOf, Session } from '@rumo/contract';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { paths } from '../../../navigation/paths.ts';
import { headingForReview } from '../use-go-on-to-review.ts';

interface Build {
  start: (body: BodyOf<'build'>) => void;
  isPending: boolean;
  error: Error | null;
  /** Forgets the error. */
  reset: () => void;
}

/** Makes one task of a text and goes to it. `onTaken` is called once Rumo has the text. */
export function useBuild(session: Session, onTaken: (body: BodyOf<'build'>) => void): Build {
  const client = useQueryClient();
  const navigate = useNavigate();
  const once = useIdempotencyKey();
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: (body: BodyOf<'build'>) =>
      once(body, (idempotencyKey) =>
        api('build', { params: paramsOf(session), body, idempotencyKey }),
      ),
    async onSuccess(_built, body) {
      // With an older list of tasks at hand, the task's page would say that there is no such task.
      const queryKey = ['tasks', session.projectId];
      client.removeQueries({ queryKey, type: 'inactive' });
      await client.invalidateQueries({ queryKey });
      onTaken(body);
    },
  });

  function start(body: BodyOf<'build'>): void {
    // Given here, it is not called for a person who has gone elsewhere meanwhile.
    mutate(body, {
      onSuccess: ({ task }) =>
        void navigate(paths.taskActivity(task.sessionId, task), { state: headingForReview }),
    });
  }
  return { start, isPending, error, reset };
}
