import { Select } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { connectionStatusQuery } from '../api/queries.ts';

interface ConnectionSelectProps {
  label: string;
  isLabelHidden?: boolean;
  /** What no choice means. */
  otherwise: string;
  value: string | null;
  onChange: (connectionId: string | null) => void;
}

/** Absent while there is nothing to choose between. */
export function ConnectionSelect({
  otherwise,
  value,
  onChange,
  ...props
}: ConnectionSelectProps): ReactNode {
  const { data: { choices = [] } = {} } = useQuery(connectionStatusQuery);
  if (choices.length < 2) return null;
  const options = [
    { value: '', label: otherwise },
    ...choices.map(({ id, label }) => ({ value: id, label })),
  ];
  return (
    <Select
      {...props}
      options={options}
      value={value ?? ''}
      onChange={(id) => onChange(id || null)}
    />
  );
}
