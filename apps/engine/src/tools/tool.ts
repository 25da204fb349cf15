import { excerpt, limits, toStorable } from '@rumo/contract';
import { GitError } from '@rumo/git';
import { z } from 'zod';

/** The most text that one call hands a model. */
const maxOutputCharacters = 24_000;

/** A string that becomes an argument of git. Its limit is kept out of the schema that the model sees, where some servers choke on one. */
export const shortText = z
  .string()
  .refine((value) => value.length <= limits.pathCharacters, 'Too long');

/** A call that did not do what it was asked. The message is the result that the model sees. */
export class ToolRefusal extends Error {}

interface Tool<Context, Input extends z.ZodObject = z.ZodObject> {
  description: string;
  input: Input;
  /** The person sees what it does, so a turn that has used it need not say anything more. */
  isAnswer?: true;
  run: (context: Context, input: z.output<Input>) => Promise<string>;
}

/** Tools that have what they work on, and need only the `seq` of the call. */
export type Toolbox = Record<string, Tool<number>>;

export interface ToolResult {
  output: string;
  failed: boolean;
}

export function defineTool<Context, Input extends z.ZodObject>(
  tool: Tool<Context, Input>,
): Tool<Context> {
  return { ...tool, run: (context, input) => tool.run(context, tool.input.parse(input)) };
}

export function equip<Context>(
  tools: Record<string, Tool<Context>>,
  contextFor: (callSeq: number) => Context,
): Toolbox {
  return Object.fromEntries(
    Object.entries(tools).map(([name, tool]): [string, Tool<number>] => [
      name,
      { ...tool, run: (callSeq, input) => tool.run(contextFor(callSeq), input) },
    ]),
  );
}

/** Models often send null for an argument that they mean to leave out. */
function withoutNulls(input: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(input, (_key, value: unknown) => value ?? undefined)) as Record<
    string,
    unknown
  >;
}

/** As many whole lines as one call may hand over, leaving room to say what was left out. */
export function linesThatFit(lines: string[], maxLines: number): string[] {
  let room = maxOutputCharacters - 200;
  const firstLeftOut = lines.findIndex(
    (line, index) => (room -= line.length + 1) < 0 || index === maxLines,
  );
  return firstLeftOut === -1 ? lines : lines.slice(0, firstLeftOut);
}

/** A call that is unknown, malformed or refused is a result for the model to read, never a crash. */
export async function callTool(
  tools: Toolbox,
  { name, input, seq }: { name: string; input: object; seq: number },
): Promise<ToolResult> {
  const result = (output: string, failed: boolean): ToolResult => ({
    output: toStorable(excerpt(output, maxOutputCharacters)),
    failed,
  });
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (!tool)
    return result(
      `There is no tool "${name}" in this session. You have: ${Object.keys(tools).join(', ')}.`,
      true,
    );
  if ('isTooLong' in input)
    return result(
      `The arguments are over ${limits.toolInputCharacters} characters. Do this in smaller parts.`,
      true,
    );

  try {
    return result(await tool.run(seq, withoutNulls(input)), false);
  } catch (error) {
    if (error instanceof z.ZodError)
      return result(`The arguments are not valid.\n${z.prettifyError(error)}`, true);
    const isFileError = error instanceof Error && 'syscall' in error;
    if (error instanceof ToolRefusal || error instanceof GitError || isFileError)
      return result(error.message, true);
    throw error;
  }
}
