import { z } from 'zod';
import { limits } from './limits.ts';
import { id } from './primitives.ts';
import { storableText } from './text.ts';

/** A picture, a PDF or a text file. `mediaType` is what its bytes show it to be, and `size` counts them. */
export const attachment = z.strictObject({
  id,
  name: storableText,
  mediaType: storableText,
  size: z.int(),
});
export type Attachment = z.output<typeof attachment>;

/** In a request. */
export const attachmentIds = z.array(id).max(limits.attachmentsPerMessage).optional();
/** In an event. It is absent where there are none. */
export const attachments = z.array(attachment).optional();

/** Why an agent was not shown an attachment, or a picture that a tool gave it. */
export const leftOutAttachment = z.strictObject({
  name: storableText,
  reason: z.enum(['cannot_see', 'too_large', 'broken', 'encrypted', 'no_text']),
});
export type LeftOutAttachment = z.output<typeof leftOutAttachment>;
