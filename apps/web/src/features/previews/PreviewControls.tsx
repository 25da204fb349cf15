import { type Project, roleAllows } from '@rumo/contract';
import { Button, buttonClass, Cluster, Dialog, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { AppWindow, CircleAlert, ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { projectQuery, suggestedCommandsQuery } from '../../api/queries.ts';
import { useUpdateProject } from '../../api/use-update-project.ts';
import { DialogButton } from '../../components/DialogButton.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { PreviewState } from './PreviewState.tsx';
import { hasFailed, previewQuery, startPreview, type Subject } from './subject.ts';
import { useOpenPreview } from './use-open-preview.ts';

interface ControlsProps {
  project: Project;
  subject: Subject;
}

/** Nothing runs a suggested command until a maintainer has seen it. */
function SuggestionDialog({
  project,
  subject,
  onClose,
}: ControlsProps & { onClose: () => void }): ReactNode {
  const { previews: text, commands, common } = useText();
  const { data: suggested } = useQuery(suggestedCommandsQuery(project.id));
  const { previewCommand, setupCommand, setupInputs } = suggested ?? {};
  const setup =
    project.setupCommand === null && setupCommand ? { setupCommand, setupInputs } : null;
  const save = useUpdateProject(project.id);
  const opening = useOpenPreview(subject, async () => {
    await save.mutateAsync({ ...setup, previewCommand });
    await startPreview(subject);
    onClose();
  });
  return (
    <Dialog title={text.title} closeLabel={common.close} onClose={onClose}>
      <Stack>
        <p>{text.noCommand}</p>
        {setup && (
          <p>
            {commands.suggested.setup}: <code>{setupCommand}</code>
          </p>
        )}
        <p>
          {text.suggested}: <code>{previewCommand}</code>
        </p>
        <ProblemNotice error={opening.error} />
        <Cluster align="end">
          <Link to={paths.projectSettings(project.id)} className={buttonClass('quiet')}>
            {commands.setYourself}
          </Link>
          <Button variant="primary" isPending={opening.isPending} onPress={opening.open}>
            {text.useAndOpen}
          </Button>
        </Cluster>
      </Stack>
    </Dialog>
  );
}

function Controls({ project, subject }: ControlsProps): ReactNode {
  const { previews: text, common } = useText();
  const canWrite = roleAllows(project.role, 'developer');
  const hasCommand = project.previewCommand !== null;
  const needsSuggestion = !hasCommand && project.role === 'maintainer';
  const { data: preview } = useQuery(previewQuery(subject));
  const { data: suggested } = useQuery({
    ...suggestedCommandsQuery(project.id),
    enabled: needsSuggestion,
  });
  const [isSuggesting, setSuggesting] = useState(false);
  const canStart = canWrite && hasCommand;
  const opening = useOpenPreview(subject, () =>
    canStart ? startPreview(subject) : Promise.resolve(),
  );
  const canOpen = canStart || preview?.isLive === true;
  if (!canOpen && !(needsSuggestion && suggested?.previewCommand)) return null;

  const isFailed = preview && hasFailed(preview);
  return (
    <>
      <Button
        variant="quiet"
        icon={AppWindow}
        isPending={opening.isPending}
        onPress={canOpen ? opening.open : () => setSuggesting(true)}
      >
        {text.title}
      </Button>
      {preview && (
        <DialogButton
          variant="quiet"
          icon={isFailed ? CircleAlert : ScrollText}
          aria-label={text.showLog}
          dialog={(close) => (
            <Dialog isDismissable title={text.title} closeLabel={common.close} onClose={close}>
              <PreviewState {...{ subject, preview, canWrite }} />
            </Dialog>
          )}
        />
      )}
      {isSuggesting && (
        <SuggestionDialog {...{ project, subject }} onClose={() => setSuggesting(false)} />
      )}
      {opening.error && (
        <Dialog title={text.title} closeLabel={common.close} onClose={opening.reset}>
          <ProblemNotice error={opening.error} />
        </Dialog>
      )}
    </>
  );
}

/** For a task or a workstream. It shows nothing unless this person could open a preview. */
export function PreviewControls({ subject }: { subject: Subject }): ReactNode {
  const { data: project } = useQuery(projectQuery(subject.projectId));
  return project && <Controls project={project} subject={subject} />;
}
