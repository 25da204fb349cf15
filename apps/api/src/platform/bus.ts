import type { CloneProgress, Fragment, SessionEvent } from '@rumo/contract';

/** Something that has been committed, or that is never stored. */
export type Change =
  | { type: 'event'; projectId: string; event: SessionEvent }
  | { type: 'fragment'; sessionId: string; turnId: string; fragment: Fragment }
  | { type: 'session.changed'; projectId: string; sessionId: string }
  | { type: 'project.changed'; projectId: string }
  | { type: 'tasks.changed'; projectId: string }
  | { type: 'marks.changed'; userId: string }
  | { type: 'connections.changed' }
  | { type: 'people.changed' }
  /** Who may see what has changed: for one person, or else for anyone. */
  | { type: 'access.changed'; userId?: string }
  | { type: 'clone.progress'; userId: string; progress: CloneProgress }
  | { type: 'run.claimable' }
  | { type: 'preview.claimable' }
  /** The other processes were out of earshot for a while, so anything may have changed. */
  | { type: 'changes.missed' };

type Listener = (change: Change) => void;

export class Bus {
  readonly #listeners = new Set<Listener>();

  publish(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
