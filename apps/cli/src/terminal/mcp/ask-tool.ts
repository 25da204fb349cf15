import type { CallToolResult, McpServer, ServerContext } from '@modelcontextprotocol/server';
import { messageText } from '@rumo/contract';
import { z } from 'zod';
import type { Flags } from '../flags.ts';
import { findServer } from '../server/find-server.ts';
import { askQuestion, describeEnding } from '../work/ask-question.ts';
import { findDestination } from '../work/send.ts';

const input = z.object({
  question: messageText,
  session: z
    .string()
    .optional()
    .describe('The hashtag of a consultative session, such as #a1b2c3d4, to go on in.'),
  ref: z
    .string()
    .optional()
    .describe(
      'A branch, tag, commit, pull:<number>, or "working" for uncommitted work. By default, the base branch.',
    ),
  project: z
    .string()
    .optional()
    .describe("A project's name. By default, that of the open checkout."),
});

const progressMs = 5000;

/** Some clients give up on a call that is silent for a minute. Returns the function that ends the reports. */
function reportProgress({ mcpReq }: ServerContext): () => void {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  const timer = setInterval(() => {
    if (progressToken === undefined) return;
    progress += 1;
    // The call's own result tells of a connection that has gone.
    mcpReq
      .notify({ method: 'notifications/progress', params: { progressToken, progress } })
      .catch(() => {});
  }, progressMs);
  return () => clearInterval(timer);
}

async function answer(
  flags: Flags,
  given: z.output<typeof input>,
  signal: AbortSignal,
): Promise<CallToolResult> {
  const server = findServer(flags);
  // Models often send an empty string for what they mean to leave out.
  const named = { project: given.project || flags.project, session: given.session || undefined };
  const destination = await findDestination(server, 'consultiva', named);
  const question = { text: given.question, ref: given.ref || undefined };
  const result = await askQuestion(server, destination, question, { signal, onProgress: () => {} });
  const ending = describeEnding(result);
  const paragraphs = [result.answer, ending, `Session ${result.session.hashtag}: ${result.url}`];
  return {
    content: [{ type: 'text', text: paragraphs.filter(Boolean).join('\n\n') }],
    isError: ending !== undefined,
  };
}

/** `open` holds each question until its turn has ended. */
export function offerAsk(server: McpServer, flags: Flags, open: Set<Promise<unknown>>): void {
  server.registerTool(
    'ask',
    {
      description:
        "Ask Rumo's Consultant about the repository. It reads the code and its history, cites lines, and can change nothing. The question and its answer are kept in a session that the team can read.",
      inputSchema: input,
      annotations: { destructiveHint: false, openWorldHint: false },
    },
    (given, context) => {
      const endReports = reportProgress(context);
      const result = answer(flags, given, context.mcpReq.signal).finally(() => {
        endReports();
        open.delete(result);
      });
      open.add(result);
      return result;
    },
  );
}
