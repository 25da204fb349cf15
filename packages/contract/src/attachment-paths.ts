/** The path by which an agent's tools take an attachment. The start of its id tells two of one name apart. */
export function attachmentPath({ id, name }: { id: string; name: string }): string {
  return `attachments/${id.slice(0, 8)}/${name}`;
}

export function isAttachmentPath(path: string): boolean {
  return /^(\.?\/)?attachments\/[\da-f]{8}(\/|$)/.test(path);
}
