import { z } from 'zod';
import { bounded } from './describe-call.ts';
import type { KnownCall } from './merge-call.ts';
import { type Change, readChanges } from './read-changes.ts';

const text = z.string().optional().catch(undefined);
const knownOutput = z
  .object({
    output: text,
    formatted_output: text,
    stdout: text,
    stderr: text,
    error: text,
    exit_code: z.int().optional().catch(undefined),
  })
  .catch({});

function joined(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

function describeChange(change: Change): string {
  const lines =
    'content' in change
      ? [change.content.trimEnd().replace(/^/gm, '+ ')]
      : [change.oldText.replace(/^/gm, '− '), change.newText.replace(/^/gm, '+ ')];
  return joined([`Changed ${change.path}:`, ...lines]);
}

/** With `showsChange`, the call was logged with its first change, which is then not repeated. */
export function describeResult(
  call: KnownCall,
  { folder, showsChange }: { folder: string; showsChange?: boolean },
): string {
  const { kind, status, content, rawOutput, printed } = call;
  const raw = knownOutput.parse(rawOutput);
  const exitCode = call.exitCode ?? raw.exit_code;
  const said =
    joined(
      (content ?? []).map(
        (each) => each.type === 'content' && each.content.type === 'text' && each.content.text,
      ),
    ) ||
    (typeof rawOutput === 'string' && rawOutput) ||
    printed ||
    joined([raw.output ?? raw.formatted_output ?? raw.stdout, raw.stderr, raw.error]);
  const changes = (status === 'completed' ? readChanges(call, folder) : []).map((change, index) =>
    showsChange && index === 0 ? !said && `Changed ${change.path}.` : describeChange(change),
  );

  const output = bounded(joined([said, ...changes]));
  if (exitCode) return joined([output.trimEnd(), `[Exit code ${exitCode}]`]);
  if (output || exitCode === 0) return output;
  if (rawOutput) return bounded(JSON.stringify(rawOutput));
  // Gemini CLI tells only its model what it has read or found.
  return kind === 'execute' ? '' : '[The agent did not report the result]';
}
