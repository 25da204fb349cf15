/** `refused` and `behind` are of a push: the source has certainly not taken it, or the branch has moved on. */
export type GitErrorReason = 'not_found' | 'unreadable' | 'unavailable' | 'refused' | 'behind';

/** A failure that a person or a model can act on. The message says how. */
export class GitError extends Error {
  readonly reason: GitErrorReason;

  constructor(reason: GitErrorReason, message: string) {
    super(message);
    this.reason = reason;
  }
}
