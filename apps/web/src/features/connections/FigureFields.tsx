import { defaultSilenceSeconds, effort, priceFields } from '@rumo/contract';
import { Columns, Muted, Select } from '@rumo/ui';
import type { ReactNode } from 'react';
import { NumberField } from '../../components/NumberField.tsx';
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
            <NumberField key={price} {...form.bindFigure(price)} label={text[price]} />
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
      <NumberField {...bindFigure('contextTokens')} label={text.context} hint={text.contextHint} />
      <Select {...bind('effort')} label={text.effort} options={efforts} />
      <NumberField
        {...bindFigure('temperature')}
        label={text.temperature}
        hint={text.temperatureHint}
        placeholder={text.providersChoice}
      />
      <NumberField
        {...bindFigure('maxOutputTokens')}
        label={text.maxOutput}
        placeholder={text.providersChoice}
      />
      <NumberField
        {...bindFigure('silenceSeconds')}
        label={text.silence}
        hint={text.silenceHint}
        placeholder={String(defaultSilenceSeconds)}
      />
    </>
  );
}
