import type { Project, SessionKind } from '@rumo/contract';
import { Select } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useIdempotencyKey } from '../../api/use-idempotency-key.ts';
import { KindChooser } from '../../components/KindChooser.tsx';
import { useText } from '../../locales/use-text.ts';

export function NewSessionDialog({
  projects,
  ...chooser
}: {
  projects: [Project, ...Project[]];
  askedKind?: SessionKind | null;
  onClose: () => void;
}): ReactNode {
  const text = useText().chooser;
  const once = useIdempotencyKey();
  const [projectId, setProjectId] = useState(projects[0].id);
  return (
    <KindChooser
      {...chooser}
      title={text.title}
      submitLabel={text.submit}
      open={(body) =>
        once([projectId, body], (idempotencyKey) =>
          api('createSession', { params: { projectId }, body, idempotencyKey }),
        )
      }
    >
      {projects.length > 1 && (
        <Select
          label={text.project}
          options={projects.map(({ id, name }) => ({ value: id, label: name }))}
          value={projectId}
          onChange={setProjectId}
        />
      )}
    </KindChooser>
  );
}
