import type { Outcome, RunningCommand } from '@rumo/sandbox';
import type { AgentWorktree } from '../worktrees/agent-worktree.ts';
import type { Repository } from './repository.ts';

export interface BackgroundCommand {
  running: RunningCommand;
  outcome?: Outcome;
}

/** What a dev agent's tools work on, and what they remember within a turn. */
export interface DevContext {
  worktree: AgentWorktree;
  repository: Repository;
  /** For each file, the lines that the model has seen or written. */
  knownLines: Map<string, Set<string>>;
  /** The first has the id 1. */
  background: BackgroundCommand[];
  /** Tells the person of the hosts that a command was refused, and gives the words for the model. */
  reportRefusedHosts(outcome: Outcome): Promise<string>;
  /** Of the `tool.called` event. */
  callSeq: number;
}

export function markAsKnown(known: DevContext['knownLines'], path: string, lines: string[]): void {
  const seen = known.get(path) ?? new Set();
  for (const line of lines) seen.add(line);
  known.set(path, seen);
}
