import { z } from 'zod';

/** What other agents' tools call the same things, which models have learnt. */
const otherNames: Record<string, string[]> = {
  path: ['filepath', 'file', 'filename', 'directory', 'dir', 'folder'],
  query: ['pattern', 'text'],
  glob: ['pattern'],
  content: ['contents', 'text', 'filetext'],
  oldText: ['oldstring', 'oldstr', 'old'],
  newText: ['newstring', 'newstr', 'new'],
  command: ['cmd'],
  background: ['runinbackground'],
  ref: ['commit', 'revision', 'sha'],
};

const plain = (name: string): string => name.replace(/[_\s-]/g, '').toLowerCase();

function findArgument(schema: z.ZodObject, given: string): string | undefined {
  const names = Object.keys(schema.shape);
  return (
    names.find((name) => plain(name) === plain(given)) ??
    names.find((name) => otherNames[name]?.includes(plain(given)))
  );
}

function innerType(schema: unknown): unknown {
  const isWrapped = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  return isWrapped ? innerType(schema.unwrap()) : schema;
}

/**
 * A model's arguments, as it plainly meant them: `start_line` for `startLine`, "true" for true, and
 * null for one that it leaves out. Those that cannot be placed are named in `unknown`.
 */
export function readArguments(
  schema: z.ZodObject,
  input: object,
): { known: Record<string, unknown>; unknown: string[] } {
  const unknown: string[] = [];

  function readValue(wanted: unknown, value: unknown): unknown {
    const type = innerType(wanted);
    if (type instanceof z.ZodBoolean && /^(true|false)$/i.test(String(value)))
      return String(value).toLowerCase() === 'true';
    if (type instanceof z.ZodArray && Array.isArray(value))
      return value.map((item) => readValue(type.element, item));
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return type instanceof z.ZodObject && isObject ? readObject(type, value) : value;
  }

  function readObject(type: z.ZodObject, given: object): Record<string, unknown> {
    const known: Record<string, unknown> = {};
    const entries = Object.entries(given).filter(([, value]) => value !== null);
    for (const [key, value] of entries) {
      const name = findArgument(type, key);
      const isTaken = name !== key && entries.some(([other]) => other === name);
      if (name === undefined || isTaken || name in known) unknown.push(key);
      else known[name] = readValue(type.shape[name], value);
    }
    return known;
  }

  return { known: readObject(schema, input), unknown };
}
