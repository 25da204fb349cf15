export type GitErrorReason = 'not_found' | 'unreadable' | 'unavailable';

/** A failure that a person or a model can act on. The message says how. */
export class GitError extends Error {
  readonly reason: GitErrorReason;

  constructor(reason: GitErrorReason, message: string) {
    super(message);
    this.reason = reason;
  }
}
