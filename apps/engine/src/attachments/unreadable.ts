import type { LeftOutAttachment } from '@rumo/contract';

export type Fault = Exclude<LeftOutAttachment['reason'], 'cannot_see'>;

/** As a model is told it, after the file's name. */
export const faults: Record<Fault, string> = {
  too_large: 'is too large to open',
  broken: 'is damaged, and cannot be opened',
  encrypted: 'needs a password, so it cannot be read',
  no_text: 'holds no text. It may be a scan',
};

export class Unreadable extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(faults[fault]);
    this.fault = fault;
  }
}
