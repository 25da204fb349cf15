import { z } from 'zod';
import { attachment } from '../attachments.ts';
import { limits } from '../limits.ts';
import { pastedText } from '../text.ts';
import { defineEndpoints, projectPath } from './endpoint.ts';

export const attachmentEndpoints = defineEndpoints({
  uploadAttachment: {
    method: 'POST',
    path: `${projectPath}/attachments`,
    summary: 'Store a picture, a PDF or a text file, for a message to name',
    access: 'developer',
    query: z.object({ name: pastedText(limits.pathCharacters) }),
    uploads: limits.attachmentBytes,
    response: attachment,
    creates: true,
  },
  getAttachment: {
    method: 'GET',
    path: `${projectPath}/attachments/:attachmentId`,
    summary: 'Download an attachment',
    access: 'viewer',
    downloads: [
      'image/png',
      'image/jpeg',
      'image/gif',
      'image/webp',
      'application/pdf',
      'text/plain',
    ],
  },
});
