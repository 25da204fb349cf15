import type { Attachment } from '@rumo/contract';
import { addressOf } from '../../api/client.ts';

export const isPicture = ({ mediaType }: Attachment): boolean => mediaType.startsWith('image/');

export function addressOfAttachment(projectId: string, { id }: Attachment): string {
  return addressOf('getAttachment', { projectId, attachmentId: id });
}
