import type { Project } from '@rumo/contract';
import { Button, List, ListRow, Notice, Section, TextField } from '@rumo/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUpdateProject } from '../../api/use-update-project.ts';
import { DialogButton } from '../../components/DialogButton.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';

function AllowHostDialog({
  project,
  onClose,
}: {
  project: Project;
  onClose: () => void;
}): ReactNode {
  const text = useText().hosts;
  const update = useUpdateProject(project.id);
  function allow(typed: string): void {
    const added = typed.trim().split(/[\s,，]+(?=\S)/);
    update.mutate({ allowedHosts: [...project.allowedHosts, ...added] }, { onSuccess: onClose });
  }
  return (
    <FormDialog
      title={text.add}
      submitLabel={text.add}
      status={update}
      onSubmit={(field) => allow(field('allowedHosts'))}
      onClose={onClose}
    >
      <TextField autoFocus name="allowedHosts" label={text.field} hint={text.fieldHint} />
    </FormDialog>
  );
}

export function AllowedHosts({ project }: { project: Project }): ReactNode {
  const { hosts: text, common } = useText();
  const { allowedHosts, setupHosts } = project;
  const update = useUpdateProject(project.id);
  const offered = setupHosts.filter((host) => !allowedHosts.includes(host));
  const add = (
    <DialogButton
      icon={Plus}
      dialog={(close) => <AllowHostDialog project={project} onClose={close} />}
    >
      {text.add}
    </DialogButton>
  );
  const allowOffered = (
    <Button
      isPending={update.isPending}
      onPress={() => update.mutate({ allowedHosts: [...allowedHosts, ...offered] })}
    >
      {text.allowAll(offered.length)}
    </Button>
  );
  return (
    <Section title={text.title} description={text.hint} action={add}>
      <ProblemNotice error={update.error} />
      {offered.length > 0 && <Notice action={allowOffered}>{text.setupReached(offered)}</Notice>}
      {allowedHosts.length > 0 && (
        <List>
          {allowedHosts.map((host) => (
            <ListRow
              key={host}
              title={<code>{host}</code>}
              aside={
                <Button
                  variant="quiet"
                  icon={Trash2}
                  aria-label={common.removeNamed(host)}
                  isDisabled={update.isPending}
                  onPress={() =>
                    update.mutate({ allowedHosts: allowedHosts.filter((each) => each !== host) })
                  }
                />
              }
            />
          ))}
        </List>
      )}
    </Section>
  );
}
