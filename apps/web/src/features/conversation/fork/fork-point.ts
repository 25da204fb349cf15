import type { CopiedExchange } from '@rumo/contract';

export type Question = Pick<CopiedExchange, 'text' | 'attachments' | 'subject'>;

/** Where a conversation is to be forked. With `question`, the fork stops short of it and asks it anew. */
export interface ForkPoint {
  seq: number;
  question?: Question;
}
