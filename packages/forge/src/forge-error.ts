/** `refused` is any other request that the forge turns down, such as one for something that is not there. */
export type ForgeErrorReason = 'token_refused' | 'refused' | 'rate_limited' | 'unavailable';

/** A failure that a person can act on. The message says how. */
export class ForgeError extends Error {
  readonly reason: ForgeErrorReason;
  /** With `rate_limited`: when the forge takes requests again. */
  readonly retryAt: Date | undefined;

  constructor(reason: ForgeErrorReason, message: string, retryAt?: Date) {
    super(message);
    this.reason = reason;
    this.retryAt = retryAt;
  }
}

/** Gives `null` for what the token may not read or the forge does not have, and throws every other failure. */
export async function unlessRefused<Result>(reading: Promise<Result>): Promise<Result | null> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof ForgeError && error.reason === 'refused') return null;
    throw error;
  }
}
