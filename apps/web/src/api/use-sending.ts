import {
  useMutation,
  type UseMutationResult,
  useMutationState,
  useQueryClient,
} from '@tanstack/react-query';

const keyOf = (workstreamId: string): string[] => ['sending', workstreamId];

/**
 * A write that sends a workstream to its repository. It can take as long as the check, so its outcome
 * is kept after the screen that started it has gone.
 */
export function useSending<Result, Input = void>(
  workstreamId: string,
  way: 'ship' | 'deliver',
  write: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationKey: [...keyOf(workstreamId), way],
    mutationFn: write,
    gcTime: Infinity,
    // One that fails may have done a part, or added a task.
    onSettled: () => client.invalidateQueries({ queryKey: ['tasks'] }),
  });
}

interface LastSending {
  isPending: boolean;
  error: Error | null;
  beganWithMerge: boolean;
}

/** The last attempt that this tab has made to send the workstream. */
export function useLastSending(workstreamId: string): LastSending | undefined {
  return useMutationState({
    filters: { mutationKey: keyOf(workstreamId) },
    select: ({ state, options }) => ({
      isPending: state.status === 'pending',
      error: state.error,
      beganWithMerge: options.mutationKey?.at(-1) === 'ship',
    }),
  }).at(-1);
}
