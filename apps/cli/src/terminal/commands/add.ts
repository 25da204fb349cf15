import { existsSync } from 'node:fs';
import path from 'node:path';
import { isLoopback, type Project } from '@rumo/contract';
import { CommandError, type Exit } from '../exit-codes.ts';
import type { Flags } from '../flags.ts';
import { print, printJson, showStatus, tell } from '../io/output.ts';
import { type Checkout, isUrl, readCheckout } from '../server/checkout.ts';
import type { Server } from '../server/connect.ts';
import { listProjects, projectOfCheckout, projectsAt } from '../server/find-project.ts';
import { findServer } from '../server/find-server.ts';

/** The folder if the server can read it, since only then can a question be about uncommitted work, and else the remote. */
async function sourceOf({ api, origin }: Server, { mainRoot, remotes }: Checkout): Promise<string> {
  if (isLoopback(origin) && (await api('getMe', {})).admin) return mainRoot;
  const remote = remotes.find(isUrl);
  // A password in a remote is the person's own, and is not handed to a server unasked.
  if (remote) return remote.replace(/^(https?:\/\/)[^/]*@/i, '$1');
  throw new CommandError(
    'failed',
    "Only an admin on the server's own machine can add a folder, and this checkout has no remote with a URL. Push it somewhere, then run: rumo add URL",
  );
}

async function findOrName(server: Server, given?: string): Promise<Project | string> {
  const projects = await listProjects(server);
  if (given !== undefined) {
    const source = existsSync(given) ? path.resolve(given) : given;
    return projectsAt(projects, source)[0] ?? source;
  }
  const checkout = await readCheckout();
  if (!checkout)
    throw new CommandError(
      'usage',
      'This folder is not in a git checkout. Go to one, or run: rumo add URL',
    );
  return projectOfCheckout(projects, checkout) ?? sourceOf(server, checkout);
}

export async function add(
  given: string | undefined,
  flags: Flags & { name?: string },
): Promise<Exit> {
  const server = findServer(flags);
  const found = await findOrName(server, given);
  const isNew = typeof found === 'string';
  showStatus('Cloning');
  const project = isNew
    ? await server.api('createProject', { body: { source: found, name: flags.name } })
    : found;
  tell(
    isNew
      ? `Added "${project.name}". Now try: rumo ask "what does this repository do?"`
      : `"${project.name}" is a project already.`,
  );

  const url = server.links.project(project.id);
  if (flags.json) printJson({ project, url });
  else print(`${url}\n`);
  return 'done';
}
