import { existsSync } from 'node:fs';
import type { Agent } from '@rumo/acp';
import type { Picture } from '@rumo/models';
import { attachmentsFolder } from '../../attachments/attachment-files.ts';
import { picturesOf } from '../../history/history.ts';
import type { RunContext } from '../../runs/run-context.ts';
import type { Turn } from '../runtime.ts';
import { awaitedApproval } from './awaited-call.ts';

/** What the sandbox must let the agent read, for the paths in its prompt. */
export function attachedFolders(job: RunContext): string[] {
  return [attachmentsFolder(job)].filter((folder) => existsSync(folder));
}

/** The pictures to send with the turn's prompt. An agent that takes none has only their files, and the person is told so. */
export function offerPictures({ takesPictures }: Agent, turn: Turn): Picture[] {
  const pictures = awaitedApproval(turn) ? [] : picturesOf(turn.history.current.prompt);
  if (takesPictures || pictures.length === 0) return pictures;
  const leftOut = pictures.map(({ name }) => ({ name, reason: 'cannot_see' as const }));
  turn.job.writer.add({ type: 'turn.attachments_left_out', payload: { leftOut } });
  return [];
}
