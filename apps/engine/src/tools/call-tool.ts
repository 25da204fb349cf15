import { excerpt, limits, toStorable } from '@rumo/contract';
import { GitError } from '@rumo/git';
import type { Picture } from '@rumo/models';
import { z } from 'zod';
import { fitPicture } from '../attachments/fit-picture.ts';
import { Unreadable } from '../attachments/unreadable.ts';
import { readArguments } from './read-arguments.ts';
import {
  findTool,
  maxOutputCharacters,
  type Toolbox,
  type ToolOutput,
  ToolRefusal,
} from './tool.ts';

interface ToolCall {
  name: string;
  input: object;
  seq: number;
}

export interface ToolAnswer {
  output: string;
  failed: boolean;
  pictures?: Picture[];
}

const bounded = (output: string): string => toStorable(excerpt(output, maxOutputCharacters));

async function toAnswer(given: ToolOutput): Promise<ToolAnswer> {
  if (typeof given === 'string') return { output: bounded(given), failed: false };
  const pictures: Picture[] = [];
  const lines = [bounded(given.text)];
  for (const data of given.pictures.slice(0, limits.attachmentsPerMessage)) {
    try {
      pictures.push(await fitPicture(data));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      lines.push(`[A picture was left out: it ${error.message}.]`);
    }
  }
  if (given.pictures.length > limits.attachmentsPerMessage)
    lines.push(`[The pictures after the first ${limits.attachmentsPerMessage} were left out.]`);
  return { output: lines.join('\n'), failed: false, pictures };
}

async function run(tools: Toolbox, { name, input, seq }: ToolCall): Promise<ToolOutput> {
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
    const ignored = names && `[Ignored, as unknown: ${names}. ${takes}]\n`;
    return typeof output === 'string'
      ? ignored + output
      : { ...output, text: ignored + output.text };
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    throw new ToolRefusal(`The arguments are not valid. ${takes}\n${z.prettifyError(error)}`);
  }
}

/** A call that is unknown, malformed or refused is a result for the model to read, never a crash. */
export async function callTool(tools: Toolbox, call: ToolCall): Promise<ToolAnswer> {
  try {
    return await toAnswer(await run(tools, call));
  } catch (error) {
    const isFileError = error instanceof Error && 'syscall' in error;
    if (error instanceof ToolRefusal || error instanceof GitError || isFileError)
      return { output: bounded(error.message), failed: true };
    throw error;
  }
}
