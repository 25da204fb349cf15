import type { Member, ProjectRole } from '@rumo/contract';
import { Notice, Select } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { peopleQuery } from '../../api/queries.ts';
import { useChange } from '../../api/use-change.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { RoleSelect } from './RoleSelect.tsx';

interface AddMemberDialogProps {
  projectId: string;
  members: Member[];
  onClose: () => void;
}

export function AddMemberDialog({ projectId, members, onClose }: AddMemberDialogProps): ReactNode {
  const text = useText().members;
  const people = useQuery(peopleQuery);
  const options = (people.data ?? [])
    .filter(({ id }) => !members.some(({ userId }) => userId === id))
    .map(({ id, name, email }) => ({ value: id, label: `${name} (${email})` }));
  const [chosen, setChosen] = useState<string>();
  const [role, setRole] = useState<ProjectRole>('developer');
  const userId = chosen ?? options[0]?.value ?? '';
  const add = useChange('projects', () =>
    api('setMember', { params: { projectId, userId }, body: { role } }),
  );

  return (
    <FormDialog
      title={text.add}
      submitLabel={text.submit}
      status={add}
      isIncomplete={userId === ''}
      onSubmit={() => add.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Loaded query={people}>
        {() =>
          userId === '' ? (
            <Notice>{text.nobodyLeft}</Notice>
          ) : (
            <>
              <Select label={text.person} options={options} value={userId} onChange={setChosen} />
              <RoleSelect
                label={text.role}
                hint={text.roles[role].description}
                value={role}
                onChange={setRole}
              />
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
