import type { TaskDiff, Workstream } from '@rumo/contract';
import { EmptyState, Muted, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { FileDiffIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { paramsOfWorkstream } from '../../../api/workstream-queries.ts';
import { Loaded } from '../../../components/Loaded.tsx';
import { useText } from '../../../locales/use-text.ts';
import { FileList } from './FileList.tsx';

export default function WorkstreamDiff({ workstream }: { workstream: Workstream }): ReactNode {
  const text = useText();
  const query = useQuery({
    queryKey: ['diff', workstream.id, workstream.baseCommit, workstream.commit],
    queryFn: () => api('getWorkstreamDiff', { params: paramsOfWorkstream(workstream) }),
  });
  function show({ commit, files }: TaskDiff): ReactNode {
    if (files.length === 0)
      return <EmptyState icon={FileDiffIcon} {...text.workstreams.noChanges} />;
    return (
      <Stack>
        <Muted>{text.review.summary(files.length, commit?.slice(0, 7))}</Muted>
        <FileList key={commit} files={files} />
      </Stack>
    );
  }
  return <Loaded query={query}>{show}</Loaded>;
}
