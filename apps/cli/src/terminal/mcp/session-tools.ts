import type { CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { limits, sessionLabel } from '@rumo/contract';
import { z } from 'zod';
import type { Flags } from '../flags.ts';
import { plainLine, plainText } from '../io/plain-text.ts';
import { findProject } from '../server/find-project.ts';
import { findServer } from '../server/find-server.ts';
import { findSession } from '../server/find-session.ts';

const searchInput = z.object({
  query: z.string().max(limits.queryCharacters).describe('Words to look for.'),
  project: z
    .string()
    .optional()
    .describe("A project's name. By default, that of the open checkout."),
});

const readInput = z.object({
  hashtag: z.string().describe('Such as #a1b2c3d4. A link to the session works too.'),
  offset: z.int().min(0).default(0).describe('Where to go on in a long session.'),
});

const annotations = { readOnlyHint: true, openWorldHint: false };
const resultsShown = 20;
const pageCharacters = 40_000;

function textResult(text: string): CallToolResult {
  return { content: [{ type: 'text', text: text.toWellFormed() }] };
}

async function search(
  flags: Flags,
  { query: q, project }: z.output<typeof searchInput>,
): Promise<CallToolResult> {
  const server = findServer(flags);
  const projectId = (await findProject(server, project || flags.project))?.id;
  const { items, nextCursor } = await server.api('search', {
    query: { q, projectId, limit: resultsShown },
  });
  const lines = items.map(({ session, snippet, createdAt }) =>
    plainLine(`${sessionLabel(session)} (${createdAt.slice(0, 10)}): ${snippet}`),
  );
  if (nextCursor) lines.push('There are more. Add words to narrow the search.');
  return textResult(lines.join('\n') || 'No session has those words.');
}

async function read(
  flags: Flags,
  { hashtag, offset }: z.output<typeof readInput>,
): Promise<CallToolResult> {
  const server = findServer(flags);
  const { id: sessionId, projectId } = await findSession(server, hashtag);
  const exported = await server.api('exportSession', { params: { projectId, sessionId } });
  // An export holds its pictures and PDFs, whose bytes would only fill the agent's context.
  const text = plainText(await new Response(exported).text()).replace(/\]\(data:[^)\n]*\)$/gm, ']');
  const end = offset + pageCharacters;
  const more =
    end < text.length
      ? `\n\n[${text.length - end} more characters. Go on with offset ${end}.]`
      : '';
  return textResult(
    text.slice(offset, end) + more || `The session has only ${text.length} characters.`,
  );
}

export function offerSessions(server: McpServer, flags: Flags): void {
  server.registerTool(
    'search_sessions',
    {
      description:
        "Search the team's Rumo sessions: names, questions, answers, plans and tasks. Each match has a hashtag for read_session.",
      inputSchema: searchInput,
      annotations,
    },
    (given) => search(flags, given),
  );
  server.registerTool(
    'read_session',
    {
      description: 'Read one Rumo session as Markdown, by its hashtag.',
      inputSchema: readInput,
      annotations,
    },
    (given) => read(flags, given),
  );
}
