import { type ProjectRole, projectRoles } from '@rumo/contract';
import { Select } from '@rumo/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useText } from '../../locales/use-text.ts';

export function RoleSelect(
  props: Omit<ComponentProps<typeof Select<ProjectRole>>, 'options'>,
): ReactNode {
  const { roles } = useText().members;
  return (
    <Select
      {...props}
      options={projectRoles.map((value) => ({ value, label: roles[value].title }))}
    />
  );
}
