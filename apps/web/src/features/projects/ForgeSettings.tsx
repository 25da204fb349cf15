import type { Project } from '@rumo/contract';
import { List, ListRow, Muted, Notice, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { workstreamsQuery } from '../../api/workstream-queries.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { isTokenRefused } from '../../components/workstream-facts.ts';
import { useText } from '../../locales/use-text.ts';
import { ForgeDialog, forgeNames } from './ForgeDialog.tsx';
import { hostOf } from './guess-forge.ts';

/** Absent from a project whose repository is a folder, or is kept in Rumo. */
export function ForgeSettings({ project }: { project: Project }): ReactNode {
  const text = useText().forge;
  const { id: projectId, source, forge } = project;
  const { data: open = [] } = useQuery({
    ...workstreamsQuery(projectId, 'open'),
    enabled: !!forge,
  });
  const isRefused = open.some(isTokenRefused);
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
      {forge && isRefused && <Notice tone="danger">{text.refused}</Notice>}
      {forge && (
        <List>
          <ListRow
            title={isRefused ? forge.repository : text.connected(forge.repository)}
            aside={disconnect}
          >
            <Muted>
              {forgeNames[forge.type]} · {forge.apiUrl}
            </Muted>
          </ListRow>
        </List>
      )}
    </Section>
  );
}
