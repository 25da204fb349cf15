import { normalizeName, type Session, tagOf } from '@rumo/contract';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { paramsOf, sessionQuery } from '../../api/queries.ts';

interface Rename {
  /** The name being saved, while it is; otherwise the stored one. That is all a rollback takes. */
  name: string | null;
  rename: (typed: string) => void;
  failure: { name: string; error: Error; dismiss: () => void } | null;
}

export function useRename(session: Session): Rename {
  const client = useQueryClient();
  const { queryKey } = sessionQuery(tagOf(session.id));
  const { mutate, variables, isPending, error, reset } = useMutation({
    // Two quick renames must reach the server in the order they were made.
    scope: { id: `rename ${session.id}` },
    mutationFn: (name: string | null) =>
      api('renameSession', { params: paramsOf(session), body: { name } }),
    async onSuccess(renamed) {
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, renamed);
    },
  });

  return {
    name: isPending ? variables : session.name,
    rename: (typed) => mutate(normalizeName(typed)),
    failure: error && { name: variables ?? '', error, dismiss: reset },
  };
}
