import { ApiError } from '@rumo/contract';
import { Form, Stack } from '@rumo/ui';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useText } from '../lib/text.ts';
import { ProblemNotice } from './ProblemNotice.tsx';

export interface ApiFormProps {
  /** The write that the form makes. */
  status: { error: Error | null; isPending: boolean };
  onSubmit: (field: (name: string) => string) => void;
  children?: ReactNode;
}

/** A form that the server validates. A refusal shows at the field it names, and what was typed stays. */
export function ApiForm({
  status,
  onSubmit,
  children,
  footer,
}: ApiFormProps & { footer: ReactNode }): ReactNode {
  const text = useText();
  const form = useRef<HTMLFormElement>(null);
  const refused = status.error instanceof ApiError ? status.error.problem.errors : undefined;
  const fieldErrors = useMemo(
    () =>
      Object.fromEntries(
        (refused ?? []).map((error) => [error.field, text.common.fieldError(error)]),
      ),
    [refused, text],
  );
  useEffect(() => {
    if (refused) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [refused]);

  return (
    <Form
      ref={form}
      validationBehavior="aria"
      validationErrors={fieldErrors}
      onSubmit={(event) => {
        event.preventDefault();
        if (status.isPending) return;
        const values = new FormData(event.currentTarget);
        onSubmit((name) => {
          const value = values.get(name);
          return typeof value === 'string' ? value : '';
        });
      }}
    >
      <Stack>
        {children}
        {!refused && <ProblemNotice error={status.error} />}
        {footer}
      </Stack>
    </Form>
  );
}
