import { ApiError, type FieldError } from '@rumo/contract';
import { Form, Stack } from '@rumo/ui';
import { type ReactNode, type SyntheticEvent, useEffect, useMemo, useRef, useState } from 'react';
import { useText } from '../locales/use-text.ts';
import { ProblemNotice } from './ProblemNotice.tsx';

export interface ApiFormProps {
  /** The write that the form makes. */
  status: { error: Error | null; isPending: boolean };
  onSubmit: (field: (name: string) => string) => void;
  children?: ReactNode;
}

/** An error in a list, such as `criteria.2`, belongs to the field that holds the list. */
function nameOf({ field }: FieldError): string {
  return field.replace(/\..*/, '');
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
      standing.map((error) => [nameOf(error), text.common.fieldError(error)]),
    );
  }, [refused, corrected, text]);
  function onInput({ target }: SyntheticEvent): void {
    const error = refused?.find((each) => 'name' in target && nameOf(each) === target.name);
    if (error && !corrected.includes(error)) setCorrected([...corrected, error]);
  }
  // A refusal can name a field that the form does not show, and must not go unseen for that.
  const [isAtField, setAtField] = useState(true);
  useEffect(() => {
    const field = refused && form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    field?.focus();
    setAtField(field !== null);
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
          return typeof value === 'string' ? value.replaceAll('\r\n', '\n') : '';
        });
      }}
    >
      <div onChange={onInput}>
        <Stack>
          {children}
          {!(refused && isAtField) && <ProblemNotice error={status.error} />}
          {footer}
        </Stack>
      </div>
    </Form>
  );
}
