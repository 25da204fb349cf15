import { excerpt, limits, toStorable } from '@rumo/contract';
import { GitError, type Snapshot } from '@rumo/git';
import { z } from 'zod';

/** The most text that one call hands a model. */
const maxOutputCharacters = 24_000;

/** A string that becomes an argument of git. Its limit is kept out of the schema that the model sees, where some servers choke on one. */
export const shortText = z
  .string()
  .refine((value) => value.length <= limits.pathCharacters, 'Too long');

export interface Tool {
  description: string;
  input: z.ZodObject;
  run(snapshot: Snapshot, input: unknown): Promise<string>;
}

export type Toolbox = Record<string, Tool>;

export interface ToolResult {
  output: string;
  failed: boolean;
}

export function defineTool<Input extends z.ZodObject>(tool: {
  description: string;
  input: Input;
  run: (snapshot: Snapshot, input: z.output<Input>) => Promise<string>;
}): Tool {
  return { ...tool, run: (snapshot, input) => tool.run(snapshot, tool.input.parse(input)) };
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
  snapshot: Snapshot,
  { name, input }: { name: string; input: Record<string, unknown> },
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

  // Models often send null for an argument that they mean to leave out.
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
  try {
    return result(await tool.run(snapshot, given), false);
  } catch (error) {
    if (error instanceof z.ZodError)
      return result(`The arguments are not valid.\n${z.prettifyError(error)}`, true);
    if (error instanceof GitError) return result(error.message, true);
    throw error;
  }
}
