import { listAll, type Member, type Project, type ProjectRole } from '@rumo/contract';
import { Badge, List, ListRow, Notice, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import { AddMemberDialog } from './AddMemberDialog.tsx';
import { RoleSelect } from './RoleSelect.tsx';

export function Members({ project }: { project: Project }): ReactNode {
  const { members: text, accounts, common } = useText();
  const projectId = project.id;
  const canManage = project.role === 'maintainer';
  const members = useQuery({
    queryKey: ['projects', projectId, 'members'],
    queryFn: () => listAll((query) => api('listMembers', { params: { projectId }, query })),
  });
  const setRole = useChange('projects', ({ userId, role }: { userId: string; role: ProjectRole }) =>
    api('setMember', { params: { projectId, userId }, body: { role } }),
  );

  function row({ userId, name, email, role, disabled }: Member): ReactNode {
    const controls = (
      <>
        <RoleSelect
          isLabelHidden
          label={text.roleOf(name)}
          value={role}
          onChange={(next) => setRole.mutate({ userId, role: next })}
        />
        <ConfirmButton
          variant="quiet"
          icon={Trash2}
          aria-label={common.removeNamed(name)}
          topic="projects"
          words={text.removing(name)}
          onConfirm={() => api('removeMember', { params: { projectId, userId } })}
        />
      </>
    );
    return (
      <ListRow
        key={userId}
        title={
          <>
            {name} {disabled && <Badge>{accounts.disabled}</Badge>}
          </>
        }
        detail={email}
        aside={canManage ? controls : <Badge>{text.roles[role].title}</Badge>}
      />
    );
  }

  const add = canManage && (
    <DialogButton
      icon={Plus}
      dialog={(close) => (
        <AddMemberDialog projectId={projectId} members={members.data ?? []} onClose={close} />
      )}
    >
      {text.add}
    </DialogButton>
  );
  return (
    <Section title={text.title} description={text.description} action={add}>
      <ProblemNotice error={setRole.error} />
      <Loaded query={members}>
        {(all) => (all.length === 0 ? <Notice>{text.none}</Notice> : <List>{all.map(row)}</List>)}
      </Loaded>
    </Section>
  );
}
