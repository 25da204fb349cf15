import { z } from 'zod';
import { attachment } from '../attachments.ts';
import { limits } from '../limits.ts';
import { pastedText } from '../text.ts';
import { defineEndpoints, projectPath } from './endpoint.ts';

const upload = {
  method: 'POST',
  query: z.object({ name: pastedText(limits.pathCharacters) }),
  uploads: limits.attachmentBytes,
  response: attachment,
  creates: true,
} as const;

const download = {
  method: 'GET',
  downloads: [
    'image/png',
    'image/jpeg',
    'image/gif',
    'image/webp',
    'application/pdf',
    'text/plain',
  ],
} as const;

const runPath = '/internal/sessions/:sessionId/attachments';

export const attachmentEndpoints = defineEndpoints({
  uploadAttachment: {
    ...upload,
    path: `${projectPath}/attachments`,
    summary: 'Store a picture, a PDF or a text file, for a message to name',
    access: 'developer',
  },
  getAttachment: {
    ...download,
    path: `${projectPath}/attachments/:attachmentId`,
    summary: 'Download an attachment',
    access: 'viewer',
  },

  listRunAttachments: {
    method: 'GET',
    path: runPath,
    summary: "List what people have attached in this run's conversation or task",
    access: 'engine',
    response: z.object({ items: z.array(attachment) }),
    fenced: true,
  },
  getRunAttachment: {
    ...download,
    path: `${runPath}/:attachmentId`,
    summary: "Download an attachment of this run's conversation or task",
    access: 'engine',
    fenced: true,
  },
  storeRunPicture: {
    ...upload,
    path: runPath,
    summary: 'Store a picture that a tool gave, for its result to name',
    access: 'engine',
    fenced: true,
  },
});
