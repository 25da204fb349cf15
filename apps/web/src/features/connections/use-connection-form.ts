import type { BodyOf, Connection } from '@rumo/contract';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../lib/api.ts';
import { parseCount, parseMoney } from '../../lib/parse-number.ts';
import { useChange } from '../../lib/use-change.ts';
import { type Preset, presetOf, presets } from './presets.ts';

type Fields = Preset &
  Record<'apiKey' | 'model' | 'contextTokens' | 'inputPrice' | 'outputPrice', string>;

function fieldsOf(preset: Preset, saved?: Connection): Fields {
  return {
    ...preset,
    apiKey: '',
    model: saved?.model ?? '',
    contextTokens: String(saved?.contextTokens ?? ''),
    inputPrice: String(saved?.inputPrice ?? ''),
    outputPrice: String(saved?.outputPrice ?? ''),
  };
}

function settingsOf({
  baseUrl,
  apiKey,
  model,
  contextTokens,
}: Fields): Omit<BodyOf<'testConnection'>, 'type'> {
  return {
    baseUrl,
    apiKey: apiKey.trim() || undefined,
    model: model.trim() || null,
    contextTokens: parseCount(contextTokens),
  };
}

/** The state of the dialog that adds a connection, or edits the `saved` one. */
export function useConnectionForm(saved: Connection | undefined) {
  const [fields, setFields] = useState(() => fieldsOf(saved ? presetOf(saved) : presets[0], saved));
  const [models, setModels] = useState<string[]>([]);
  const { type, name } = fields;

  const save = useChange('connections', () => {
    const prices = {
      inputPrice: parseMoney(fields.inputPrice),
      outputPrice: parseMoney(fields.outputPrice),
    };
    const body = { name, ...settingsOf(fields), ...prices };
    return saved
      ? api('updateConnection', { params: { connectionId: saved.id }, body })
      : api('createConnection', { body: { type, ...body } });
  });

  const test = useMutation({
    mutationFn: () =>
      api('testConnection', { body: { type, connectionId: saved?.id, ...settingsOf(fields) } }),
    onMutate: () => save.reset(),
    onSuccess(result) {
      setModels(result.models);
      setFields((current) => ({ ...current, model: current.model || (result.answeredBy ?? '') }));
    },
  });

  return {
    fields,
    models,
    save,
    test,
    /** The props of the field with this name. A test's verdict does not outlive a change to what it tested. */
    bind: (field: Exclude<keyof Fields, 'type'>) => ({
      name: field,
      value: fields[field],
      onChange(value: string): void {
        if (field !== 'name' && !field.endsWith('Price')) test.reset();
        setFields((current) => ({ ...current, [field]: value }));
      },
    }),
    startFrom: (preset: Preset): void => {
      test.reset();
      setModels([]);
      setFields(fieldsOf(preset));
    },
  };
}
