import type { Project } from '@rumo/contract';
import { Button, List, ListRow, Section } from '@rumo/ui';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { api } from '../../lib/api.ts';
import { useText } from '../../lib/text.ts';
import { useChange } from '../../lib/use-change.ts';

/** Absent until someone has chosen "Always allow". */
export function AllowedCommands({
  project: { id: projectId, allowedCommands },
}: {
  project: Project;
}): ReactNode {
  const { work: text, common } = useText();
  const remove = useChange('projects', (command: string) =>
    api('updateProject', {
      params: { projectId },
      body: { allowedCommands: allowedCommands.filter((each) => each !== command) },
    }),
  );
  if (allowedCommands.length === 0) return null;
  return (
    <Section title={text.allowed} description={text.allowedHint}>
      <ProblemNotice error={remove.error} />
      <List>
        {allowedCommands.map((command) => (
          <ListRow
            key={command}
            title={<code>{command}</code>}
            aside={
              <Button
                variant="quiet"
                icon={Trash2}
                aria-label={common.removeNamed(command)}
                isDisabled={remove.isPending}
                onPress={() => remove.mutate(command)}
              />
            }
          />
        ))}
      </List>
    </Section>
  );
}
