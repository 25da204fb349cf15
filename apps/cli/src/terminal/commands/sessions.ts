import { limits, type Session } from '@rumo/contract';
import type { Exit } from '../exit-codes.ts';
import type { Flags } from '../flags.ts';
import { paint, print, printJson, tell } from '../io/output.ts';
import { plainLine } from '../io/plain-text.ts';
import type { Server } from '../server/connect.ts';
import { findProject } from '../server/find-project.ts';
import { findServer } from '../server/find-server.ts';

interface SessionsFlags extends Flags {
  limit: number;
  all?: boolean;
}

const kindNames = { consultiva: 'consultative', criativa: 'creative' };
const units = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
] as const;

function ageOf(timestamp: string): string {
  const elapsed = Date.now() - Date.parse(timestamp);
  const unit = units.find(([, ms]) => elapsed >= ms);
  return unit ? `${Math.floor(elapsed / unit[1])}${unit[0]} ago` : 'now';
}

/** Columns for a person, and fields between tabs for a program. */
function lineOf({
  hashtag,
  kind,
  status,
  working,
  lastActivityAt,
  name,
  firstMessage,
}: Session): string {
  const state = working ? 'working' : status;
  const title = plainLine(name ?? firstMessage ?? '');
  if (!process.stdout.isTTY)
    return [hashtag, kindNames[kind], state, lastActivityAt, title].join('\t');

  const facts = `${kindNames[kind].padEnd(12)}  ${state.padEnd(7)}  ${ageOf(lastActivityAt).padStart(8)}`;
  const room = Math.max(20, (process.stdout.columns || 80) - `${hashtag}  ${facts}  …`.length);
  const characters = Array.from(title);
  const cut = characters.length > room ? `${characters.slice(0, room).join('')}…` : title;
  return `${paint('cyan', hashtag)}  ${paint('dim', facts)}  ${cut}`.trimEnd();
}

async function listLatest(
  { api }: Server,
  count: number,
  projectId?: string,
): Promise<{ items: Session[]; hasMore: boolean }> {
  const items: Session[] = [];
  let cursor: string | undefined;
  do {
    const limit = Math.min(count - items.length, limits.pageItems);
    const page = await api('listRecentSessions', { query: { projectId, limit, cursor } });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && items.length < count);
  return { items, hasMore: cursor !== undefined };
}

export async function sessions(flags: SessionsFlags): Promise<Exit> {
  const server = findServer(flags);
  const project = flags.all ? undefined : await findProject(server, flags.project);
  const { items, hasMore } = await listLatest(server, flags.limit, project?.id);
  if (flags.json) {
    printJson({
      items: items.map((item) => ({ ...item, url: server.links.session(item.id) })),
      hasMore,
    });
    return 'done';
  }
  print(items.map((item) => `${lineOf(item)}\n`).join(''));
  if (items.length === 0) tell('There are no sessions yet. "rumo ask" opens one.', 'dim');
  if (hasMore) tell(`These are the latest ${items.length}. --limit lists more.`, 'dim');
  return 'done';
}
