import type { ChangedFile, TaskDiff, Workstream } from '@rumo/contract';
import { EmptyState, Muted, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { FileDiffIcon } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { api } from '../../../api/client.ts';
import { paramsOfWorkstream } from '../../../api/workstream-queries.ts';
import { Loaded } from '../../../components/Loaded.tsx';
import { useText } from '../../../locales/use-text.ts';
import { Diff } from './Diff.tsx';
import { useViewed } from './use-viewed.ts';

interface FilesProps {
  workstream: Workstream;
  baseCommit: string;
  commit: string;
  files: ChangedFile[];
}

function Files({
  workstream: { id, projectId },
  baseCommit,
  commit,
  files,
}: FilesProps): ReactNode {
  const text = useText().review;
  const viewed = useViewed(id, commit, files);
  const source = useMemo(
    () => ({ projectId, baseCommit, commit, isSinceReview: false }),
    [projectId, baseCommit, commit],
  );
  return (
    <Stack>
      <Muted>{text.summary(files.length, commit.slice(0, 7))}</Muted>
      <Diff files={files} source={source} viewed={viewed} />
    </Stack>
  );
}

export default function WorkstreamDiff({ workstream }: { workstream: Workstream }): ReactNode {
  const text = useText();
  const query = useQuery({
    queryKey: ['diff', workstream.id, workstream.baseCommit, workstream.commit],
    queryFn: () => api('getWorkstreamDiff', { params: paramsOfWorkstream(workstream) }),
  });
  function show({ baseCommit, commit, files }: TaskDiff): ReactNode {
    if (!baseCommit || !commit || files.length === 0)
      return <EmptyState icon={FileDiffIcon} {...text.workstreams.noChanges} />;
    return <Files {...{ workstream, baseCommit, commit, files }} />;
  }
  return <Loaded query={query}>{show}</Loaded>;
}
