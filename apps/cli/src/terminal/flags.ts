/** What every client command takes. */
export interface Flags {
  project?: string;
  json?: boolean;
  dataDir?: string;
}

/** What `ask` and `build` take. */
export interface MessageFlags extends Flags {
  file?: string[];
  name?: string;
  session?: string;
}
