import { Checkbox, Disclosure, Muted, Notice, Select, Stack, TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Copyable } from '../../components/Copyable.tsx';
import { useText } from '../../locales/use-text.ts';
import styles from './Connections.module.css';
import { ModelFields, PriceFields } from './FigureFields.tsx';
import { agentPresetsQuery, presetOf } from './presets.ts';
import type { ConnectionForm } from './use-connection-form.ts';

interface FieldsProps {
  form: ConnectionForm;
  hasApiKey: boolean;
}

function Options({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Disclosure title={title}>
      <div className={styles.options}>
        <Stack>{children}</Stack>
      </div>
    </Disclosure>
  );
}

function KeyField({ form, hasApiKey }: FieldsProps): ReactNode {
  const text = useText().connections;
  return (
    <>
      <TextField
        {...form.bind('apiKey')}
        type="password"
        autoComplete="new-password"
        label={text.apiKey}
        hint={hasApiKey ? text.keepKeyHint : text.apiKeyHint}
      />
      {hasApiKey && (
        <Checkbox
          label={text.removeKey}
          checked={form.fields.removesKey}
          onChange={({ target }) => form.setRemovesKey(target.checked)}
        />
      )}
    </>
  );
}

export function ServerFields(props: FieldsProps): ReactNode {
  const text = useText().connections;
  const { fields, models, known, bind } = props.form;
  const modelOptions = [...new Set(['', ...models])].map((value) => ({
    value,
    label: value || text.noModelChosen,
  }));
  return (
    <>
      <TextField {...bind('baseUrl')} inputMode="url" label={text.baseUrl} />
      <KeyField {...props} />
      {models.length > 0 && (
        <Select
          label={text.listedModels}
          options={modelOptions}
          value={models.includes(fields.model) ? fields.model : ''}
          onChange={bind('model').onChange}
        />
      )}
      <TextField {...bind('model')} label={text.model} />
      {known && <Muted>{text.known}</Muted>}
      <Options title={text.modelOptions}>
        <ModelFields form={props.form} />
        <PriceFields form={props.form} />
      </Options>
    </>
  );
}

export function AgentFields(props: FieldsProps): ReactNode {
  const text = useText().connections;
  const { fields, bind } = props.form;
  const { data: presets } = useQuery(agentPresetsQuery);
  const missing = presets?.find(
    (preset) => !preset.installed && presetOf(preset).command === fields.command,
  );
  return (
    <>
      <TextField {...bind('command')} label={text.command} hint={text.commandHint} />
      {missing && (
        <div>
          <p>{text.install(missing.name)}</p>
          <Copyable value={missing.installCommand} />
        </div>
      )}
      <Notice>{text.networkIsOpen}</Notice>
      <Options title={text.agentOptions}>
        <TextField {...bind('model')} label={text.model} />
        <KeyField {...props} />
        <TextField {...bind('baseUrl')} inputMode="url" label={text.baseUrl} />
        <PriceFields form={props.form} />
      </Options>
    </>
  );
}
