import type { ContentBlock } from '@modelcontextprotocol/client';
import { Connection, type Destination, type Patience } from './connection.ts';
import { withoutSecrets } from './secrets.ts';
import { ServerFailure } from './server-failure.ts';
import type { Host } from './start-program.ts';

const maxPictures = 4;

export interface ToolResult {
  text: string;
  pictures?: Uint8Array[];
  failed: boolean;
}

function textOf(block: ContentBlock): string {
  switch (block.type) {
    case 'text':
      return block.text;
    case 'image':
      return '[A picture.]';
    case 'resource_link':
      return `${block.name}: ${block.uri}`;
    case 'resource':
      return 'text' in block.resource
        ? block.resource.text
        : `[Left out, as it is not text: ${block.resource.uri}]`;
    default:
      return `[Left out, as it is not text: ${block.mimeType}]`;
  }
}

/** Calls one server's tools. It connects at the first call, and again after a failure. */
export class ToolCaller {
  readonly #destination: Destination;
  readonly #host: Host;
  #connection: Connection | undefined;
  #isClosed = false;

  constructor(destination: Destination, host: Host) {
    this.#destination = destination;
    this.#host = host;
  }

  /** Whatever the server does, there is a result. It rejects only for the signal. */
  async call(
    name: string,
    input: Record<string, unknown>,
    patience: Patience,
  ): Promise<ToolResult> {
    patience.signal.throwIfAborted();
    if (this.#isClosed) return { text: 'The turn has ended, so this did not run.', failed: true };
    if (!this.#connection?.isOpen) this.#connection = new Connection(this.#destination, this.#host);
    try {
      const { content, structuredContent, isError } = await this.#connection.ask(
        (client, options) => client.callTool({ name, arguments: input }, options),
        patience,
      );
      const text = content.map(textOf).join('\n') || JSON.stringify(structuredContent);
      return {
        text: withoutSecrets(text || '[It gave no text.]', this.#destination.secrets),
        pictures: content
          .flatMap((block) => (block.type === 'image' ? [Buffer.from(block.data, 'base64')] : []))
          .slice(0, maxPictures),
        failed: isError ?? false,
      };
    } catch (error) {
      if (error instanceof ServerFailure) return { text: error.message, failed: true };
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#connection?.end();
  }
}
