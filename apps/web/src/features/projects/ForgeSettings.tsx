import type { Project } from '@rumo/contract';
import { List, ListRow, Muted, Section } from '@rumo/ui';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { useText } from '../../locales/use-text.ts';
import { ForgeDialog, forgeNames } from './ForgeDialog.tsx';
import { hostOf } from './guess-forge.ts';

/** Absent from a project whose repository is a folder, or is kept in Rumo. */
export function ForgeSettings({ project }: { project: Project }): ReactNode {
  const text = useText().forge;
  const { id: projectId, source, forge } = project;
  if (!forge && !hostOf(source ?? '')) return null;

  const connect = (
    <DialogButton dialog={(close) => <ForgeDialog project={project} onClose={close} />}>
      {forge ? text.replace : text.connect}
    </DialogButton>
  );
  const disconnect = (
    <ConfirmButton
      variant="quiet"
      topic="projects"
      words={text.disconnecting}
      onConfirm={() => api('removeForge', { params: { projectId } })}
    >
      {text.disconnecting.confirm}
    </ConfirmButton>
  );
  return (
    <Section title={text.title} description={text.description} action={connect}>
      {forge && (
        <List>
          <ListRow title={text.connected(forge.repository)} aside={disconnect}>
            <Muted>
              {forgeNames[forge.type]} · {forge.apiUrl}
            </Muted>
          </ListRow>
        </List>
      )}
    </Section>
  );
}
