import type { Blocker, EventPayload } from '@rumo/contract';
import { blockers } from '@rumo/web/failures';
import { plainLine } from '../io/plain-text.ts';

const subjectCharacters = 100;

/** In the web app's words. A newer server may name a cause that this command has none for. */
export function describeFailure({ code, detail }: Blocker): string {
  return [blockers[code] ?? code, detail].filter(Boolean).join('\n');
}

export function describeCall({ name, input }: EventPayload<'tool.called'>): string {
  const subject = [input.command, input.query, input.path, input.ref].find(
    (each) => typeof each === 'string',
  );
  const characters = Array.from(plainLine(subject ?? ''));
  const shown = characters.slice(0, subjectCharacters).join('');
  return `${plainLine(name)} ${shown}${characters.length > subjectCharacters ? '…' : ''}`.trim();
}
