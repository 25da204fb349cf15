import {
  excerpt,
  fieldCodeOf,
  type FieldError,
  type ProblemCode,
  toStorable,
} from '@rumo/contract';
import type { z } from 'zod';
import { invalidFields } from '../errors.ts';

const maxReportedErrors = 10;

/** Words zod's own complaints so that they read on from the field's name. */
function complaint(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is required' : `must be of type ${issue.expected}`;
    case 'invalid_value':
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`;
    case 'too_small':
      return `must be at least ${issue.minimum}`;
    case 'too_big':
      return `must be at most ${issue.maximum}`;
    default:
      return 'is not valid';
  }
}

function fieldErrors(issue: z.core.$ZodIssue, whole: string): FieldError[] {
  const nameOf = (path: PropertyKey[]): string => toStorable(excerpt(path.join('.'), 100)) || whole;
  return issue.code === 'unrecognized_keys'
    ? issue.keys.map((key) => ({
        field: nameOf([...issue.path, key]),
        message: 'is not a field that can be set here',
      }))
    : [{ field: nameOf(issue.path), message: issue.message, ...fieldCodeOf(issue) }];
}

/** Parses one part of a request, called `whole`, or refuses it naming each field at fault. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  whole: string,
  code?: ProblemCode,
): z.output<Schema> {
  const result = schema.safeParse(input, { error: complaint });
  if (result.success) return result.data;
  const errors = result.error.issues.flatMap((issue) => fieldErrors(issue, whole));
  throw invalidFields(errors.slice(0, maxReportedErrors), code);
}
