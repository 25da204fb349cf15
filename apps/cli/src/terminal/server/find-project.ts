import { listAll, type Project } from '@rumo/contract';
import { CommandError } from '../exit-codes.ts';
import { type Checkout, readCheckout } from './checkout.ts';
import type { Server } from './connect.ts';
import { isSameRepository } from './same-repository.ts';

const projectsShown = 10;

export function listProjects({ api }: Server): Promise<Project[]> {
  return listAll((query) => api('listProjects', { query }));
}

function choices(projects: Project[]): string {
  if (projects.length === 0) return '';
  const names = projects.slice(0, projectsShown).map(({ name }) => `"${name}"`);
  const more =
    projects.length > projectsShown ? ` and ${projects.length - projectsShown} more` : '';
  return `\nWith --project you can choose ${names.join(', ')}${more}.`;
}

function onlyOne(matches: Project[]): Project | undefined {
  if (matches.length <= 1) return matches[0];
  const lines = matches.map(({ id, name }) => `  --project ${id}  (${name})`);
  throw new CommandError('usage', ['Several projects fit. Choose one:', ...lines].join('\n'));
}

/** Those whose repository a path or URL names: as its source, as Rumo's clone, or by Rumo's own git address. */
export function projectsAt(projects: Project[], location: string): Project[] {
  return projects.filter(
    ({ id, source, clonePath }) =>
      location.includes(`/api/projects/${id}/git`) ||
      [source, clonePath].some((own) => own && isSameRepository(own, location)),
  );
}

/** The nearest match wins: the folder itself, then its main checkout, then each remote. */
export function projectOfCheckout(
  projects: Project[],
  { root, mainRoot, remotes }: Checkout,
): Project | undefined {
  const matches = [root, mainRoot, ...remotes].map((location) => projectsAt(projects, location));
  return onlyOne(matches.find(({ length }) => length > 0) ?? []);
}

function projectNamed(projects: Project[], named: string): Project {
  const comparable = (text: string): string => text.trim().normalize().toLowerCase();
  const wanted = comparable(named);
  const project =
    projects.find(({ id }) => wanted.includes(id)) ??
    onlyOne(projects.filter(({ name }) => comparable(name) === wanted)) ??
    (wanted.includes('/') ? onlyOne(projectsAt(projects, named)) : undefined);
  if (project) return project;
  throw new CommandError(
    'notReady',
    `You have no project "${named}". To add a checkout, run "rumo add" in it.${choices(projects)}`,
  );
}

/** The project that is named, or else this checkout's. Outside any checkout there is none. */
export async function findProject(server: Server, named?: string): Promise<Project | undefined> {
  if (named !== undefined) return projectNamed(await listProjects(server), named);
  const [checkout, projects] = await Promise.all([readCheckout(), listProjects(server)]);
  if (!checkout) return undefined;
  const project = projectOfCheckout(projects, checkout);
  if (project) return project;
  throw new CommandError(
    'notReady',
    `${checkout.root} is not one of your projects at ${server.origin}.\nIf your team has it there, ask a maintainer to add you. To add it, run: rumo add${choices(projects)}`,
  );
}

export async function requireProject(server: Server, named?: string): Promise<Project> {
  const project = await findProject(server, named);
  if (project) return project;
  throw new CommandError(
    'notReady',
    `This folder is not in a git checkout. Go to one, and run "rumo add" there if it is no project yet.${choices(await listProjects(server))}`,
  );
}
