import type { Session } from '@rumo/contract';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { explain } from '../locales/explain.ts';
import { useText } from '../locales/use-text.ts';
import { useShell } from '../shell/use-shell.ts';
import { api } from './client.ts';
import { mySessionsQuery } from './queries.ts';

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
