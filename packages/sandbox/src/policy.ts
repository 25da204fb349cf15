/** What one command may reach. */
export interface Policy {
  /** Where it starts. */
  folder: string;
  readable: string[];
  /** Unreadable even inside something readable, such as a data folder under /usr/local. */
  hidden: string[];
  /** These two hold inside something hidden too. */
  writable: string[];
  readOnly: string[];
  network: boolean;
}

/** Gives the program and arguments that run `argv` under a policy. */
export type Confine = (policy: Policy, argv: string[]) => string[] | Promise<string[]>;
