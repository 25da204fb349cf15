import type { Session } from '@rumo/contract';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from './api.ts';
import { explain } from './explain.ts';
import { mySessionsQuery } from './queries.ts';
import { useShell } from './shell.ts';
import { useText } from './text.ts';

export function usePin({ id: sessionId }: Session): (pinned: boolean) => void {
  const text = useText();
  const client = useQueryClient();
  const { toast } = useShell();
  return useMutation({
    mutationFn: (pinned: boolean) =>
      api('markSession', { params: { sessionId }, body: { pinned } }),
    onSuccess: () => client.invalidateQueries(mySessionsQuery),
    onError: (error) => toast({ message: explain(text, error) }),
  }).mutate;
}
