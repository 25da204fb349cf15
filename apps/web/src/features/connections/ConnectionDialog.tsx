import type { Connection, ConnectionTest } from '@rumo/contract';
import { Button, Cluster, Muted, Notice, TextField } from '@rumo/ui';
import { PlugZap } from 'lucide-react';
import type { ReactNode } from 'react';
import { FailureNotice } from '../../components/FailureNotice.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useText } from '../../locales/use-text.ts';
import { AgentFields, ServerFields } from './ConnectionFields.tsx';
import { ProviderSelect } from './ProviderSelect.tsx';
import { useConnectionForm } from './use-connection-form.ts';

function Verdict({ test }: { test: ConnectionTest }): ReactNode {
  const { models, answeredBy, failure, contextTokens } = test;
  const text = useText().connections;
  if (failure?.code === 'no_model' && models.length > 0)
    return <Notice tone="success">{text.chooseModel(models.length)}</Notice>;
  if (failure && contextTokens)
    return <Notice tone="danger">{text.cutsPrompts(contextTokens)}</Notice>;
  if (failure) return <FailureNotice failure={failure} />;
  return <Notice tone="success">{text.answered(answeredBy ?? '')}</Notice>;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function ConnectionDialog({
  saved,
  onClose,
}: {
  saved?: Connection;
  onClose: () => void;
}): ReactNode {
  const { connections: text, common } = useText();
  const form = useConnectionForm(saved);
  const { save, test, bind, startFrom } = form;
  const isAgent = form.fields.type === 'acp';
  const Fields = isAgent ? AgentFields : ServerFields;

  return (
    <FormDialog
      title={saved ? common.editNamed(saved.name) : text.add}
      submitLabel={common.save}
      status={{ error: save.error ?? test.error, isPending: save.isPending }}
      onSubmit={() => save.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      {!saved && <ProviderSelect onChange={startFrom} />}
      <TextField {...bind('name')} label={text.name} />
      <Fields form={form} hasApiKey={saved?.hasApiKey ?? false} />
      <Cluster>
        <Button icon={PlugZap} isPending={test.isPending} onPress={() => test.mutate()}>
          {text.test}
        </Button>
        <Muted>{isAgent ? text.agentTestHint : text.testHint}</Muted>
      </Cluster>
      {test.data && (
        <div ref={reveal}>
          <Verdict test={test.data} />
        </div>
      )}
    </FormDialog>
  );
}
