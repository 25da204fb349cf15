import type { Run, RunTask } from '@rumo/contract';
import { isPathSource } from '@rumo/git';
import { Sandbox } from '@rumo/sandbox';
import type { ServerFiles, ServerLink } from '../server/server-files.ts';
import { RunWriter } from './run-writer.ts';

export interface EngineContext extends ServerLink {
  engineId: string;
  /** Holds the home folders of MCP servers, which may not write in the data folder. The first of them makes it. */
  mcpHomes: string;
  sandbox: Sandbox;

  /** Aborts when the engine is shutting down. */
  stopping: AbortSignal;
}

export interface RunContext extends EngineContext {
  run: Run;
  writer: RunWriter;
  server: ServerFiles;
  /** Aborts when the run is lost, too. */
  signal: AbortSignal;
}

export interface TaskJob extends RunContext {
  task: RunTask;
}

export function forTask(job: RunContext): TaskJob {
  const { task } = job.run;
  if (!task) throw new Error('This run has no task');
  return { ...job, task };
}

/** What nothing in the sandbox may read, wherever it lies. */
export function hiddenFrom({
  dataDir,
  run: {
    project: { source },
  },
}: {
  dataDir: string;
  run: Pick<Run, 'project'>;
}): string[] {
  return [dataDir, ...(source && isPathSource(source) ? [source.location] : [])];
}
