import type { BodyOf, Connection } from '@rumo/contract';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { split } from 'shlex';
import { api } from '../../lib/api.ts';
import { parseCount, parseMoney } from '../../lib/parse-number.ts';
import { useChange } from '../../lib/use-change.ts';
import { type Preset, presetOf, serverPresets } from './presets.ts';

type Fields = Preset &
  Record<'apiKey' | 'model' | 'contextTokens' | 'inputPrice' | 'outputPrice', string> & {
    removesKey: boolean;
  };

function fieldsOf(preset: Preset, saved?: Connection): Fields {
  return {
    ...preset,
    apiKey: '',
    removesKey: false,
    model: saved?.model ?? '',
    contextTokens: String(saved?.contextTokens ?? ''),
    inputPrice: String(saved?.inputPrice ?? ''),
    outputPrice: String(saved?.outputPrice ?? ''),
  };
}

/** With a quote left open it is all one word, which Test then reports as not found. */
function wordsOf(commandLine: string): string[] {
  try {
    return split(commandLine);
  } catch {
    return [commandLine];
  }
}

function settingsOf(fields: Fields): Omit<BodyOf<'testConnection'>, 'type'> {
  const shared = {
    apiKey: fields.apiKey.trim() || (fields.removesKey ? '' : undefined),
    model: fields.model.trim() || null,
  };
  if (fields.type !== 'acp')
    return { ...shared, baseUrl: fields.baseUrl, contextTokens: parseCount(fields.contextTokens) };
  const [command = '', ...args] = wordsOf(fields.command);
  return { ...shared, baseUrl: fields.baseUrl.trim() || null, command, args };
}

/** The state of the dialog that adds a connection, or edits the `saved` one. */
export function useConnectionForm(saved: Connection | undefined) {
  const [fields, setFields] = useState(() =>
    fieldsOf(saved ? presetOf(saved) : serverPresets[0], saved),
  );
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

  // Hanging up is what ends the agent that a test has started.
  const testing = useRef<AbortController>(null);
  useEffect(() => () => testing.current?.abort(), []);
  const test = useMutation({
    mutationFn() {
      testing.current = new AbortController();
      return api('testConnection', {
        body: { type, connectionId: saved?.id, ...settingsOf(fields) },
        signal: testing.current.signal,
      });
    },
    onMutate: () => save.reset(),
    onSuccess(result) {
      setModels(result.models);
      if (type !== 'acp')
        setFields((current) => ({ ...current, model: current.model || (result.answeredBy ?? '') }));
    },
  });

  function dropTest(): void {
    testing.current?.abort();
    test.reset();
  }

  return {
    fields,
    models,
    save,
    test,
    /** The props of the field with this name. A test's verdict does not outlive a change to what it tested. */
    bind: (field: Exclude<keyof Fields, 'type' | 'removesKey'>) => ({
      name: field,
      value: fields[field],
      onChange(value: string): void {
        if (field !== 'name' && !field.endsWith('Price')) dropTest();
        setFields((current) => ({ ...current, [field]: value }));
      },
    }),
    setRemovesKey: (removesKey: boolean): void => {
      dropTest();
      setFields((current) => ({ ...current, removesKey }));
    },
    startFrom: (preset: Preset): void => {
      dropTest();
      setModels([]);
      setFields(fieldsOf(preset));
    },
  };
}
