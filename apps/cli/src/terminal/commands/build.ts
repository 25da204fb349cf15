import type { Task } from '@rumo/contract';
import { CommandError, type Exit } from '../exit-codes.ts';
import type { MessageFlags } from '../flags.ts';
import { deferInterrupts } from '../io/interrupts.ts';
import { print, printJson, showStatus, tell } from '../io/output.ts';
import { readMessage } from '../io/read-message.ts';
import { findServer } from '../server/find-server.ts';
import { describeFailure } from '../work/describe.ts';
import { findDestination, inSession, sendOnce, upload } from '../work/send.ts';
import { watchTask } from '../work/watch-task.ts';

interface BuildFlags extends MessageFlags {
  base?: string;
  wait?: boolean;
}

function tellOutcome({ status, blocker, check }: Task): Exit {
  if (blocker) {
    tell(`The task waits for a person. ${describeFailure(blocker)}`, 'yellow');
    return 'needsPerson';
  }
  if (status === 'cancelled') {
    tell('The task was cancelled.', 'red');
    return 'failed';
  }
  if (!check) tell('No check has run on it.', 'yellow');
  tell(
    status === 'merged'
      ? 'Merged into its workstream, which waits for a person to deliver it.'
      : 'The change waits for a person to review it.',
    'green',
  );
  return 'done';
}

export async function build(words: string[], flags: BuildFlags): Promise<Exit> {
  const server = findServer(flags);
  const { api, links } = server;
  const destination = await findDestination(server, 'criativa', flags);
  const { text, files } = await readMessage(words, flags.file);
  if (text === '')
    throw new CommandError('usage', 'Say what to build. Try: rumo build "add a --verbose flag"');
  showStatus('Starting');
  const body = {
    text,
    baseBranch: flags.base,
    attachmentIds: await upload(server, destination, files),
  };
  // The task's first events may be written before its request is answered, so the place in the log is noted now.
  const { session: before } = await api('getExecutionSession', {
    params: { projectId: destination.projectId },
  });

  const signal = deferInterrupts();
  const { session, sent } = await inSession(server, destination, (params) =>
    sendOnce((idempotencyKey) => api('build', { params, body, idempotencyKey })),
  );
  let { task } = sent;
  let exit: Exit = 'done';
  tell(
    `Building "${task.title}" from ${sent.workstream.baseBranch}, in ${links.session(session.id)}`,
  );
  if ((flags.wait ?? process.stdout.isTTY) || signal.aborted) {
    const afterSeq = before?.id === task.sessionId ? before.lastSeq : 0;
    task = await watchTask(server, task, { afterSeq, signal });
    if (signal.aborted) tell('Stopped. What the agent has written is kept.', 'yellow');
    else exit = tellOutcome(task);
  }

  const url = links.task(task);
  if (flags.json) printJson({ task, workstream: sent.workstream, session, url });
  else print(`${url}\n`);
  return exit;
}
