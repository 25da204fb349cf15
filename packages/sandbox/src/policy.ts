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
  /** Second paths for writable or read-only folders: each key shows the folder that is its value. Linux only. */
  aliases?: Record<string, string>;
  /** A folder in a writable one, which is made and given as TMPDIR. macOS only: on Linux each sandbox has its own /tmp. */
  temporary?: string;
  /** It gets no /proc, no /tmp and no terminals, which makes it quicker to start. */
  isBare?: boolean;
}

/** Gives the program and arguments that run `argv` under a policy. */
export type Confine = (policy: Policy, argv: string[]) => string[] | Promise<string[]>;
