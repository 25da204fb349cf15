import { type BodyOf, type CloneProgress, isSubfolder, repositoryName } from '@rumo/contract';
import { Progress, RadioCards, TextField } from '@rumo/ui';
import { FolderGit2, FolderPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { useIdempotencyKey } from '../../api/use-idempotency-key.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { useShell } from '../../shell/use-shell.ts';
import { useLiveMessages, useSignedIn } from '../../signed-in/use-signed-in.ts';

function CloneBar(): ReactNode {
  const text = useText().addProject;
  const [progress, setProgress] = useState<CloneProgress | null>(null);
  useLiveMessages((message) => message.type === 'clone.progress' && setProgress(message));
  return (
    <Progress label={text.stages[progress?.stage ?? 'preparing']} percent={progress?.percent} />
  );
}

export function AddProjectDialog({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText().addProject;
  const { me } = useSignedIn();
  const navigate = useNavigate();
  const { toast } = useShell();
  const once = useIdempotencyKey();
  const [origin, setOrigin] = useState<'existing' | 'new'>('existing');
  const [source, setSource] = useState('');
  const [cancel] = useState(() => new AbortController());
  const adopts = origin === 'existing';

  const create = useChange('projects', async (body: BodyOf<'createProject'>) => {
    const project = await once(body, (idempotencyKey) =>
      api('createProject', { body, idempotencyKey, signal: cancel.signal }),
    );
    if (adopts && project.source && isSubfolder(source, project.source))
      toast({ message: text.wholeRepository(project.source) });
    await navigate(paths.project(project.id));
  });

  return (
    <FormDialog
      title={text.title}
      submitLabel={text.submit}
      status={create}
      isIncomplete={adopts && source.trim() === ''}
      onSubmit={(field) =>
        create.mutate(
          adopts ? { name: field('name').trim() || undefined, source } : { name: field('name') },
        )
      }
      onClose={() => {
        cancel.abort();
        onClose();
      }}
    >
      <RadioCards
        label={text.origin}
        value={origin}
        onChange={setOrigin}
        options={[
          { value: 'existing', icon: FolderGit2, ...text.existing },
          { value: 'new', icon: FolderPlus, ...text.new },
        ]}
      />
      {adopts && (
        <TextField
          autoFocus
          name="source"
          value={source}
          onChange={setSource}
          {...(me.admin ? text.pathOrUrl : text.url)}
        />
      )}
      <TextField
        name="name"
        label={text.name}
        placeholder={adopts ? repositoryName(source) : undefined}
      />
      {adopts && create.isPending && <CloneBar />}
    </FormDialog>
  );
}
