import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { type Attachment, limits } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { notFound } from '../platform/errors.ts';
import type { Download } from '../platform/http/routes.ts';
import { mediaTypeOf } from './media-type.ts';

/** The embedded database has one connection, which no statement may keep for long. */
const chunkBytes = 256 * 1024;

/** Without its folders, and without characters that cannot be seen or that turn the text around. */
function toFileName(given: string): string {
  const last = given.split(/[\\/]/).findLast((part) => part.trim() !== '') ?? '';
  const characters = Array.from(last.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').normalize());
  const half = limits.attachmentNameCharacters / 2;
  // The middle goes, since the end says what kind of file it is.
  if (characters.length > 2 * half) characters.splice(half, characters.length - 2 * half + 1, '…');
  const name = characters.join('').trim();
  return /^\.*$/.test(name) ? 'file' : name;
}

/** Nobody learns its id before every chunk is stored, and one that is left half stored is erased as unused. */
export async function storeAttachment(
  ctx: Context,
  { projectId, name: given, file }: { projectId: string; name: string; file: Buffer },
): Promise<Attachment> {
  const [id, name] = [randomUUID(), toFileName(given)];
  const attachment = { id, name, mediaType: mediaTypeOf(name, file), size: file.length };
  await ctx.db.attachment.create({ data: { ...attachment, projectId } });
  for (let start = 0; start < file.length; start += chunkBytes) {
    const bytes = new Uint8Array(file.subarray(start, start + chunkBytes));
    await ctx.db.attachmentChunk.createMany({ data: { attachmentId: id, start, bytes } });
  }
  return attachment;
}

export async function* readChunks(
  ctx: Context,
  { id: attachmentId, size }: Attachment,
): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < size;) {
    const { bytes } = await ctx.db.attachmentChunk.findUniqueOrThrow({
      where: { attachmentId_start: { attachmentId, start } },
    });
    yield bytes;
    start += bytes.length;
  }
}

/** It is sent with a name, so a browser shows it in an `img` or saves it, and never opens it as a page. */
export function toDownload(ctx: Context, attachment: Attachment | null | undefined): Download {
  if (!attachment) throw notFound('attachment');
  const { name, mediaType: type } = attachment;
  return { name, type, content: Readable.from(readChunks(ctx, attachment), { objectMode: false }) };
}
