import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { type Attachment, toStorable } from '@rumo/contract';
import { decodeText, workFolderOf } from '@rumo/git';
import type { Part, Picture } from '@rumo/models';
import type { RunContext } from '../runs/run-context.ts';
import { fitPicture } from './fit-picture.ts';
import { readPdf } from './in-thread.ts';
import { type Fault, Unreadable } from './unreadable.ts';

// The engine keeps a copy of each attachment, and of what agents are shown of it, so that a later turn
// repeats none of the work. The copies go with the session's or the task's work folders.

export type Content = Part | { type: 'unreadable'; fault: Fault };

/** The form that `Content` has on disk, where a picture's bytes are in base64. */
type Kept =
  | Exclude<Content, { type: 'image' }>
  | { type: 'image'; mediaType: string; data: string };

export const isPicture = ({ mediaType }: Attachment): boolean => mediaType.startsWith('image/');

/** It lies beside the checkout, so nothing in it can become part of a change. */
export function attachmentsFolder({ dataDir, run }: RunContext): string {
  const id = run.task?.id ?? run.sessionId;
  const { root } = workFolderOf(dataDir, { projectId: run.project.id, id, purpose: 'reading' });
  return path.join(root, 'attachments');
}

function leaseOf({ run: { sessionId, fencingToken }, signal }: RunContext) {
  return { params: { sessionId }, fencingToken, signal };
}

/** Gives the file's path, having written it unless it was there. No reader sees half of it. */
async function keep(
  job: RunContext,
  name: string,
  make: () => Promise<Uint8Array | string>,
): Promise<string> {
  const file = path.join(attachmentsFolder(job), name);
  if (existsSync(file)) return file;
  const [content, draft] = [await make(), `${file}.${randomUUID()}`];
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(draft, content);
  await rename(draft, file);
  return file;
}

function keepOriginal(job: RunContext, { id, mediaType }: Attachment): Promise<string> {
  const { params, ...lease } = leaseOf(job);
  const extension = mediaType === 'text/plain' ? 'txt' : path.basename(mediaType);
  return keep(job, `${id}/original.${extension}`, async () =>
    buffer(
      await job.api('getRunAttachment', { ...lease, params: { ...params, attachmentId: id } }),
    ),
  );
}

async function extract(job: RunContext, attachment: Attachment): Promise<Kept> {
  const bytes = await readFile(await keepOriginal(job, attachment));
  try {
    if (isPicture(attachment)) {
      const { mediaType, data } = await fitPicture(bytes);
      return { type: 'image', mediaType, data: Buffer.from(data).toString('base64') };
    }
    const text =
      attachment.mediaType === 'application/pdf'
        ? await readPdf(bytes, job.signal)
        : stripVTControlCharacters(decodeText(attachment.name, bytes).text);
    return { type: 'text', text: toStorable(text.replace(/\r+\n?/g, '\n')) };
  } catch (error) {
    if (error instanceof Unreadable) return { type: 'unreadable', fault: error.fault };
    throw error;
  }
}

/** What an agent is shown of an attachment: a picture that fits, or its text. */
export async function openAttachment(job: RunContext, attachment: Attachment): Promise<Content> {
  const file = await keep(job, `${attachment.id}/content.json`, async () =>
    JSON.stringify(await extract(job, attachment)),
  );
  const kept = JSON.parse(await readFile(file, 'utf8')) as Kept;
  return kept.type === 'image'
    ? { ...kept, name: attachment.name, data: Buffer.from(kept.data, 'base64') }
    : kept;
}

/** The file in which a coding agent finds an attachment: its text, or else the attachment as it was sent. */
export function fileFor(
  job: RunContext,
  attachment: Attachment,
  content: Content,
): Promise<string> {
  return content.type === 'text'
    ? keep(job, `${attachment.id}/text.txt`, () => Promise.resolve(content.text))
    : keepOriginal(job, attachment);
}

/** All that people have attached in this conversation or task, even in turns that have been summarised. */
export async function listAttachments(job: RunContext): Promise<Attachment[]> {
  return (await job.api('listRunAttachments', leaseOf(job))).items;
}

/** Stores a picture that a tool gave. Its source may change, and later turns must show the same bytes. */
export function storePicture(
  job: RunContext,
  name: string,
  { data }: Picture,
): Promise<Attachment> {
  const file = new Blob([new Uint8Array(data)]);
  return job.api('storeRunPicture', { ...leaseOf(job), query: { name }, file });
}
