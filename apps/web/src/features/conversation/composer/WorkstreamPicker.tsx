import type { Session, Workstream } from '@rumo/contract';
import { Select } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { paramsOf, projectQuery } from '../../../api/queries.ts';
import { useChange } from '../../../api/use-change.ts';
import { workstreamsQuery } from '../../../api/workstream-queries.ts';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import { workstreamTitle } from '../../../components/workstream-facts.ts';
import { useText } from '../../../locales/use-text.ts';

function holdsWork({ tasks, commit, baseCommit }: Workstream): boolean {
  return tasks.merged > 0 && commit !== baseCommit;
}

/** Chooses what the Criativo reads. Absent while no open workstream holds more than its base. */
export function WorkstreamPicker({ session }: { session: Session }): ReactNode {
  const text = useText();
  const { data: project } = useQuery(projectQuery(session.projectId));
  const { data: open = [] } = useQuery(workstreamsQuery(session.projectId, 'open'));
  const choose = useChange('session', (workstreamId: string | null) =>
    api('chooseSessionWorkstream', { params: paramsOf(session), body: { workstreamId } }),
  );
  if (!project || !open.some(holdsWork)) return null;

  const chosenId = choose.isPending ? choose.variables : session.workstreamId;
  const chosen = open.find(({ id }) => id === chosenId);
  const options = [
    { value: '', label: text.composer.reads(project.baseBranch) },
    ...open
      .filter((each) => each === chosen || holdsWork(each))
      .map((each) => ({
        value: each.id,
        label: text.composer.readsWorkstream(workstreamTitle(each, text)),
      })),
  ];
  return (
    <>
      <ProblemNotice error={choose.error} />
      <Select
        isLabelHidden
        label={text.composer.whatIsRead}
        options={options}
        value={chosen?.id ?? ''}
        onChange={(id) => choose.mutate(id || null)}
      />
    </>
  );
}
