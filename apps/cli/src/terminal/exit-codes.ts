export const exitCodes = {
  done: 0,
  failed: 1,
  usage: 2,
  /** There is no server, no valid login or no project. */
  notReady: 3,
  needsPerson: 4,
} as const;
export type Exit = keyof typeof exitCodes;

/** A reason why a command cannot go on, written for the person at the terminal. */
export class CommandError extends Error {
  readonly exit: Exit;

  constructor(exit: Exit, message: string) {
    super(message);
    this.exit = exit;
  }
}

/** No answer came from Rumo, so asking again may help. */
export class UnreachableError extends CommandError {
  constructor(message: string) {
    super('notReady', message);
  }
}
