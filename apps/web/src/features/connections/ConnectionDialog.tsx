import type { Connection, ConnectionTest } from '@rumo/contract';
import { Button, Cluster, Columns, Muted, Notice, Select, TextField } from '@rumo/ui';
import { PlugZap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FailureNotice } from '../../components/FailureNotice.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useText } from '../../lib/text.ts';
import { presetNamed, presets } from './presets.ts';
import { useConnectionForm } from './use-connection-form.ts';

function Verdict({ test: { models, answeredBy, failure } }: { test: ConnectionTest }): ReactNode {
  const text = useText().connections;
  if (failure?.code === 'no_model' && models.length > 0)
    return <Notice tone="success">{text.chooseModel(models.length)}</Notice>;
  if (failure) return <FailureNotice failure={failure} />;
  return <Notice tone="success">{text.answered(answeredBy ?? '')}</Notice>;
}

export function ConnectionDialog({
  saved,
  onClose,
}: {
  saved?: Connection;
  onClose: () => void;
}): ReactNode {
  const { connections: text, common } = useText();
  const { fields, models, save, test, bind, startFrom } = useConnectionForm(saved);
  const [provider, setProvider] = useState(presets[0].name);
  const modelOptions = [...new Set(['', ...models, fields.model])].map((value) => ({
    value,
    label: value || text.noModelChosen,
  }));

  return (
    <FormDialog
      title={saved ? common.editNamed(saved.name) : text.add}
      submitLabel={common.save}
      status={{ error: save.error ?? test.error, isPending: save.isPending }}
      onSubmit={() => save.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      {!saved && (
        <Select
          label={text.provider}
          options={presets.map(({ name }) => ({ value: name, label: name || text.otherProvider }))}
          value={provider}
          onChange={(name) => {
            setProvider(name);
            startFrom(presetNamed(name));
          }}
        />
      )}
      <TextField {...bind('name')} label={text.name} />
      <TextField {...bind('baseUrl')} inputMode="url" label={text.baseUrl} />
      <TextField
        {...bind('apiKey')}
        type="password"
        autoComplete="new-password"
        label={text.apiKey}
        hint={saved?.hasApiKey ? text.keepKeyHint : text.apiKeyHint}
      />
      {models.length > 0 ? (
        <Select {...bind('model')} label={text.model} options={modelOptions} />
      ) : (
        <TextField {...bind('model')} label={text.model} />
      )}
      {fields.type === 'openai-compatible' && (
        <TextField {...bind('contextTokens')} label={text.context} hint={text.contextHint} />
      )}
      <Columns>
        <TextField
          {...bind('inputPrice')}
          inputMode="decimal"
          label={text.inputPrice}
          hint={text.priceHint}
        />
        <TextField
          {...bind('outputPrice')}
          inputMode="decimal"
          label={text.outputPrice}
          hint={text.priceHint}
        />
      </Columns>
      <Cluster>
        <Button icon={PlugZap} isPending={test.isPending} onPress={() => test.mutate()}>
          {text.test}
        </Button>
        <Muted>{text.testHint}</Muted>
      </Cluster>
      {test.data && <Verdict test={test.data} />}
    </FormDialog>
  );
}
