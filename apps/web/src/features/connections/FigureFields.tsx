import { defaultSilenceSeconds, effort, priceFields } from '@rumo/contract';
import { Columns, Muted, Select, TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../../locales/use-text.ts';
import type { ConnectionForm } from './use-connection-form.ts';

export function PriceFields({ form }: { form: ConnectionForm }): ReactNode {
  const text = useText().connections;
  return (
    <>
      <Muted>{text.priceHint}</Muted>
      {[priceFields.slice(0, 2), priceFields.slice(2)].map((row) => (
        <Columns key={row[0]}>
          {row.map((price) => (
            <TextField
              key={price}
              {...form.bindFigure(price)}
              inputMode="decimal"
              label={text[price]}
            />
          ))}
        </Columns>
      ))}
    </>
  );
}

export function ModelFields({ form: { bind, bindFigure } }: { form: ConnectionForm }): ReactNode {
  const text = useText().connections;
  const efforts = [
    { value: '', label: text.providersChoice },
    ...effort.options.map((value) => ({ value, label: text.efforts[value] })),
  ];
  return (
    <>
      <TextField {...bindFigure('contextTokens')} label={text.context} hint={text.contextHint} />
      <Select {...bind('effort')} label={text.effort} options={efforts} />
      <TextField
        {...bindFigure('temperature')}
        inputMode="decimal"
        label={text.temperature}
        hint={text.temperatureHint}
        placeholder={text.providersChoice}
      />
      <TextField
        {...bindFigure('maxOutputTokens')}
        label={text.maxOutput}
        placeholder={text.providersChoice}
      />
      <TextField
        {...bindFigure('silenceSeconds')}
        inputMode="numeric"
        label={text.silence}
        hint={text.silenceHint}
        placeholder={String(defaultSilenceSeconds)}
      />
    </>
  );
}
