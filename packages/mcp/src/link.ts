import type { Transport } from '@modelcontextprotocol/client';
import type { ServerFailure } from './server-failure.ts';

/** The way to one server, whether it is a program or an address. */
export interface Link {
  transport: Transport;
  /** Nothing is left of it when this resolves. */
  end: () => Promise<void>;
}

/** How a link tells its connection what the protocol's library does not. */
export interface LinkWatcher {
  onBytes: (count: number) => void;
  onFailure: (failure: ServerFailure) => void;
}
