import type { Agent } from '@rumo/acp';
import type { Ask } from '../../mcp/with-mcp-tools.ts';
import { ToolRefusal } from '../../tools/tool.ts';
import type { Gatekeeper } from './gatekeeper.ts';

/** Joins Rumo's tool server to the agent that calls it, which starts later than the server does. */
export class Oversight {
  #talk: { agent: Agent; gatekeeper: Gatekeeper } | undefined;

  begin(agent: Agent, gatekeeper: Gatekeeper): void {
    this.#talk = { agent, gatekeeper };
  }

  readonly ask: Ask = ({ name, command }) => {
    if (!this.#talk) throw new ToolRefusal('The turn has not begun, so this did not run.');
    return this.#talk.gatekeeper.askForTool(name, command);
  };

  /** An agent that waits for a slow tool is silent, but has not hung. */
  during<Result>(call: Promise<Result>): Promise<Result> {
    return this.#talk?.agent.whileWaiting(call) ?? call;
  }
}
