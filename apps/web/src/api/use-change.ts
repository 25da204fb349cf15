import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import type { Topic } from './refresh.ts';

/** A write that counts as pending until the screen shows its effect. */
export function useChange<Result, Input = void>(
  topic: Topic,
  write: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: write,
    onSuccess: () => client.invalidateQueries({ queryKey: [topic] }),
  });
}
