import { ApiError, type FieldError } from '@rumo/contract';
import { Form, Stack } from '@rumo/ui';
import { type ReactNode, type SyntheticEvent, useEffect, useMemo, useRef, useState } from 'react';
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
  // An error goes on the first keystroke. Going on blur, it would move the button from under the click.
  const [corrected, setCorrected] = useState<FieldError[]>([]);
  const fieldErrors = useMemo(() => {
    const standing = (refused ?? []).filter((error) => !corrected.includes(error));
    return Object.fromEntries(
      standing.map((error) => [error.field, text.common.fieldError(error)]),
    );
  }, [refused, corrected, text]);
  function onInput({ target }: SyntheticEvent): void {
    const error = refused?.find(
      ({ field }) => target instanceof HTMLInputElement && field === target.name,
    );
    if (error && !corrected.includes(error)) setCorrected([...corrected, error]);
  }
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
      <div onChange={onInput}>
        <Stack>
          {children}
          {!refused && <ProblemNotice error={status.error} />}
          {footer}
        </Stack>
      </div>
    </Form>
  );
}
