import type { Project } from '@rumo/contract';
import { Button, List, ListRow, Section } from '@rumo/ui';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUpdateProject } from '../../api/use-update-project.ts';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';

/** Absent until someone has chosen "Always allow". */
export function AllowedCommands({
  project: { id: projectId, allowedCommands },
}: {
  project: Project;
}): ReactNode {
  const { work: text, common } = useText();
  const remove = useUpdateProject(projectId);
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
                onPress={() =>
                  remove.mutate({
                    allowedCommands: allowedCommands.filter((each) => each !== command),
                  })
                }
              />
            }
          />
        ))}
      </List>
    </Section>
  );
}
