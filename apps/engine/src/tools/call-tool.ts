import { excerpt, limits, toStorable } from '@rumo/contract';
import { GitError } from '@rumo/git';
import { z } from 'zod';
import { readArguments } from './read-arguments.ts';
import { findTool, maxOutputCharacters, type Toolbox, ToolRefusal } from './tool.ts';

interface ToolCall {
  name: string;
  input: object;
  seq: number;
}

async function run(tools: Toolbox, { name, input, seq }: ToolCall): Promise<string> {
  const tool = findTool(tools, name);
  if (!tool) {
    throw new ToolRefusal(
      `There is no tool "${name}" in this session. You have: ${Object.keys(tools).join(', ')}.`,
    );
  }
  const takes = `${name} takes: ${Object.keys(tool.input.shape).join(', ')}.`;
  if ('isTooLong' in input) {
    throw new ToolRefusal(
      `The arguments are over ${limits.toolInputCharacters} characters. Do this in smaller parts.`,
    );
  }
  if ('unreadable' in input)
    throw new ToolRefusal(`The arguments are not valid JSON text, so nothing was done. ${takes}`);

  if (tool.jsonSchema) return tool.run(seq, { ...input });
  const { known, unknown } = readArguments(tool.input, input);
  const names = excerpt([...new Set(unknown)].join(', '), 200);
  if (names && tool.effect === 'replace')
    throw new ToolRefusal(`Nothing was done, because it has no argument ${names}. ${takes}`);
  try {
    const output = await tool.run(seq, known);
    return names ? `[Ignored, as unknown: ${names}. ${takes}]\n${output}` : output;
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    throw new ToolRefusal(`The arguments are not valid. ${takes}\n${z.prettifyError(error)}`);
  }
}

/** A call that is unknown, malformed or refused is a result for the model to read, never a crash. */
export async function callTool(
  tools: Toolbox,
  call: ToolCall,
): Promise<{ output: string; failed: boolean }> {
  const bounded = (output: string): string => toStorable(excerpt(output, maxOutputCharacters));
  try {
    return { output: bounded(await run(tools, call)), failed: false };
  } catch (error) {
    const isFileError = error instanceof Error && 'syscall' in error;
    if (error instanceof ToolRefusal || error instanceof GitError || isFileError)
      return { output: bounded(error.message), failed: true };
    throw error;
  }
}
