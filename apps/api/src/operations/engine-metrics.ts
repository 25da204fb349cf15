import type { Engine } from '@rumo/contract';
import { Gauge, Registry } from 'prom-client';

/** Made anew for each reading, so that an engine that has gone leaves no series behind. */
export function engineMetrics(engines: Engine[]): Promise<string> {
  const register = new Registry();
  const gauge = (name: string, help: string, ...labels: string[]): Gauge =>
    new Gauge({ name, help, labelNames: ['id', 'name', ...labels], registers: [register] });
  const statuses = gauge('rumo_engine_status', '1 for each engine, with its status', 'status');
  const sandboxes = gauge(
    'rumo_engine_sandbox_works',
    "1 if the engine's sandbox works, or else 0",
  );
  const runs = gauge('rumo_engine_runs', 'Runs that the engine holds, by group', 'group');

  for (const { id, name, status, sandboxProblem, load } of engines) {
    statuses.set({ id, name, status }, 1);
    sandboxes.set({ id, name }, Number(sandboxProblem === null));
    for (const [group, held] of Object.entries(load)) runs.set({ id, name, group }, held);
  }
  return register.metrics();
}
