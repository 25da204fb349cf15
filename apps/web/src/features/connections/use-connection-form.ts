import { type BodyOf, type Connection, effort } from '@rumo/contract';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { split } from 'shlex';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { changesBetween } from '../../components/changes-between.ts';
import { useEdits } from '../../components/use-edits.ts';
import { catalogueQuery, type Figure, type Figures, figuresOf } from './figures.ts';
import { type Preset, presetOf, serverPresets } from './presets.ts';

type Fields = Preset & Record<'apiKey' | 'model' | 'effort', string> & { removesKey: boolean };

function fieldsOf(preset: Preset, saved?: Connection): Fields {
  return {
    ...preset,
    apiKey: '',
    removesKey: false,
    model: saved?.model ?? '',
    effort: saved?.effort ?? '',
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
    return {
      ...shared,
      baseUrl: fields.baseUrl,
      effort: effort.safeParse(fields.effort).data ?? null,
    };
  const [command = '', ...args] = wordsOf(fields.command);
  return { ...shared, baseUrl: fields.baseUrl.trim() || null, command, args };
}

export type ConnectionForm = ReturnType<typeof useConnectionForm>;

/** The state of the dialog that adds a connection, or edits the `saved` one. */
export function useConnectionForm(saved: Connection | undefined) {
  const [preset, setPreset] = useState(serverPresets[0]);
  const initial = fieldsOf(saved ? presetOf(saved) : preset, saved);
  const { values: fields, changes, edit, forget } = useEdits(initial);
  const [models, setModels] = useState<string[]>([]);
  const [typed, setTyped] = useState<Figures>({});
  const { type, name, baseUrl, model, temperature } = fields;

  // A saved connection keeps its own figures for as long as it keeps its model.
  const followsCatalogue = type !== 'acp' && model !== saved?.model;
  const catalogue = catalogueQuery(baseUrl, followsCatalogue ? model : '');
  const { data: known } = useQuery(catalogue);
  const queryClient = useQueryClient();
  const figuresWith = (found: Figures | null = null): Figures =>
    figuresOf({ temperature, ...saved, ...found, ...typed });

  const save = useChange('connections', async () => {
    // Enter can come before the catalogue's answer does.
    const figures = figuresWith(await queryClient.fetchQuery(catalogue));
    const settings = { name, ...settingsOf(fields) };
    if (!saved) return api('createConnection', { body: { type, ...settings, ...figures } });

    const changed = changesBetween({ name: saved.name, ...settingsOf(initial) }, settings);
    // With another model, the server would replace each figure that is left out, though the dialog shows it.
    const isOtherModel = 'model' in changed || 'baseUrl' in changed;
    const body = { ...changed, ...(isOtherModel ? figures : changesBetween(saved, figures)) };
    return api('updateConnection', { params: { connectionId: saved.id }, body });
  });

  // Hanging up is what ends the agent that a test has started.
  const testing = useRef<AbortController>(null);
  useEffect(() => () => testing.current?.abort(), []);
  const test = useMutation({
    mutationFn() {
      testing.current = new AbortController();
      return api('testConnection', {
        body: {
          type,
          connectionId: saved?.id,
          ...settingsOf(fields),
          ...figuresWith(known),
        },
        signal: testing.current.signal,
      });
    },
    onMutate: () => save.reset(),
    onSuccess(result) {
      setModels(result.models);
      // A context that is too small is about to be raised, and is not worth keeping.
      if (result.contextTokens && !result.failure && !figuresWith(known).contextTokens)
        setTyped((current) => ({ ...current, contextTokens: result.contextTokens }));
      if (type !== 'acp' && !model) edit({ model: result.answeredBy ?? '' });
    },
  });

  function dropTest(): void {
    testing.current?.abort();
    test.reset();
  }

  return {
    fields,
    models,
    known,
    save,
    test,
    /** The props of the field with this name. A test's verdict does not outlive a change to what it tested. */
    bind: (field: Exclude<keyof Fields, 'type' | 'removesKey' | 'temperature'>) => ({
      name: field,
      value: fields[field],
      onChange: (value: string): void => {
        if (field !== 'name') dropTest();
        edit({ [field]: value });
      },
    }),
    bindFigure: (figure: Figure) => ({
      name: figure,
      value: figuresWith(known)[figure] ?? null,
      onChange(value: number | null): void {
        if (!figure.endsWith('Price')) dropTest();
        setTyped((current) => ({ ...current, [figure]: value }));
      },
    }),
    setRemovesKey: (removesKey: boolean): void => {
      dropTest();
      edit({ removesKey });
    },
    startFrom: (chosen: Preset): void => {
      dropTest();
      setModels([]);
      setTyped({});
      forget(changes);
      setPreset(chosen);
    },
  };
}
