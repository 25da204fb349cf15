import { limits } from '@rumo/contract';
import { z } from 'zod';

/** The most text that one call hands a model. */
export const maxOutputCharacters = 24_000;

/** A string that becomes an argument of git. Its limit is kept out of the schema that the model sees, where some servers choke on one. */
export const shortText = z
  .string()
  .refine((value) => value.length <= limits.pathCharacters, 'Too long');

// Descriptions give no example paths, since a small model takes them for the repository's own.
export const filePath = shortText.describe('From the root of the repository');
export const lineNumber = z.coerce.number().optional();

/** A call that did not do what it was asked. The message is the result that the model sees. */
export class ToolRefusal extends Error {}

/** Pictures may be of any size, as PNG, JPEG, GIF or WebP. */
export type ToolOutput = string | { text: string; pictures: Uint8Array[] };

interface Tool<Context, Input extends z.ZodObject = z.ZodObject> {
  description: string;
  input: Input;
  /** Of a tool that checks its own arguments, such as an MCP server's. The model is given this in place of `input`. */
  jsonSchema?: Record<string, unknown>;
  /**
   * `read` changes nothing, so such calls run together. The person sees what any other does, so a
   * turn that has made one need not say anything more. `replace` can destroy work, so it is not run
   * with an argument that it does not know.
   */
  effect: 'read' | 'show' | 'change' | 'replace';
  run: (context: Context, input: z.output<Input>) => Promise<ToolOutput>;
}

/** Tools that have what they work on, and need only the `seq` of the call. */
export type Toolbox = Record<string, Tool<number>>;

export function findTool(tools: Toolbox, name: string): Tool<number> | undefined {
  return Object.hasOwn(tools, name) ? tools[name] : undefined;
}

/** Whether the person sees what a call of this name does. */
export function isAction(tools: Toolbox, name: string): boolean {
  return (findTool(tools, name)?.effect ?? 'read') !== 'read';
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

/** As many whole lines as one call may hand over, leaving room to say what was left out. */
export function linesThatFit(lines: string[], maxLines = Infinity): string[] {
  let room = maxOutputCharacters - 1000;
  const firstLeftOut = lines.findIndex(
    (line, index) => (room -= line.length + 1) < 0 || index === maxLines,
  );
  return firstLeftOut === -1 ? lines : lines.slice(0, firstLeftOut);
}
