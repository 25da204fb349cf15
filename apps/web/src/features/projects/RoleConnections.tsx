import { agentName, type Project } from '@rumo/contract';
import { Card, Columns, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { connectionStatusQuery } from '../../api/queries.ts';
import { useUpdateProject } from '../../api/use-update-project.ts';
import { ConnectionSelect } from '../../components/ConnectionSelect.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';

/** Absent while there is nothing to choose between. */
export function RoleConnections({ project }: { project: Project }): ReactNode {
  const { connections: text, agents } = useText();
  const { data: status } = useQuery(connectionStatusQuery);
  const choose = useUpdateProject(project.id);
  if (!status || status.choices.length < 2) return null;
  const otherwise = text.theDefault(status.choices.find(({ isDefault }) => isDefault)?.label);
  return (
    <Section title={text.byRole} description={text.byRoleHint}>
      <ProblemNotice error={choose.error} />
      <Card>
        <Columns>
          {agentName.options.map((role) => (
            <ConnectionSelect
              key={role}
              label={agents[role]}
              otherwise={otherwise}
              value={project[`${role}ConnectionId`]}
              onChange={(id) => choose.mutate({ [`${role}ConnectionId`]: id })}
            />
          ))}
        </Columns>
      </Card>
    </Section>
  );
}
