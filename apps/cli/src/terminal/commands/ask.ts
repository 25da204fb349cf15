import type { SessionEvent } from '@rumo/contract';
import { CommandError, type Exit } from '../exit-codes.ts';
import type { MessageFlags } from '../flags.ts';
import { AnswerPrinter } from '../io/answer-printer.ts';
import { deferInterrupts } from '../io/interrupts.ts';
import { printJson, showStatus, tell } from '../io/output.ts';
import { readMessage } from '../io/read-message.ts';
import { findServer } from '../server/find-server.ts';
import { askQuestion, describeEnding, type Progress } from '../work/ask-question.ts';
import { describeCall } from '../work/describe.ts';
import { noteWaitForEngine } from '../work/long-wait.ts';
import { findDestination, upload } from '../work/send.ts';

interface AskFlags extends MessageFlags {
  ref?: string;
  stream?: boolean;
}

/** What the agent was not given, and so the answer does not cover. */
function gapsIn({ type, payload }: SessionEvent): string[] {
  if (type === 'turn.started' && payload.refreshError)
    return [
      `The source could not be fetched, so this is about an earlier copy. ${payload.refreshError}`,
    ];
  if (type !== 'turn.attachments_left_out') return [];
  return payload.leftOut.map(
    ({ name, reason }) => `The agent was not shown ${name} (${reason.replace('_', ' ')}).`,
  );
}

function statusAfter({ type, payload }: SessionEvent): string {
  if (type === 'tool.called') return describeCall(payload);
  if (type !== 'turn.waiting') return 'Thinking';
  return payload.reason === 'retry' ? 'Waiting to try the model again' : 'The model is silent';
}

export async function ask(words: string[], flags: AskFlags): Promise<Exit> {
  const server = findServer(flags);
  const destination = await findDestination(server, 'consultiva', flags);
  const { text, files } = await readMessage(words, flags.file);
  if (text === '' && files.length === 0)
    throw new CommandError(
      'usage',
      'There is no question. Try: rumo ask "what does this repository do?"',
    );
  showStatus('Waiting for the agent');
  const attachmentIds = await upload(server, destination, files);

  const printer = new AnswerPrinter();
  // A retry takes back what the model was writing. A person can be told so, but a program that reads a pipe cannot.
  const showsDrafts = flags.stream || process.stdout.isTTY;
  function onProgress({ news, stored, text: withDraft }: Progress): void {
    if (!flags.json) printer.show({ stored, text: showsDrafts ? withDraft : stored });
    if (news.type === 'disconnected') showStatus('Reconnecting');
    if (news.type !== 'event') return;
    const { event } = news;
    noteWaitForEngine(false);
    if (event.type === 'turn.waiting' && event.payload.reason === 'retry') printer.dropDraft();
    if (event.type === 'agent.replied') printer.endLine();
    for (const gap of gapsIn(event)) tell(gap, 'yellow');
    showStatus(statusAfter(event));
  }

  // In a session that goes on, it may only be waiting for an earlier answer.
  noteWaitForEngine(flags.session === undefined);
  const question = { text, ref: flags.ref, attachmentIds };
  const answer = await askQuestion(server, destination, question, {
    signal: deferInterrupts(),
    onProgress,
  }).finally(() => printer.endLine());
  if (flags.json) printJson(answer);
  const ending = describeEnding(answer);
  if (ending) tell(ending, answer.failure ? 'red' : 'yellow');
  else if (answer.commit) tell(`\nRead ${answer.ref} at ${answer.commit.slice(0, 7)}.`, 'dim');
  if (answer.failure?.code === 'no_connection') tell(`Connect one at ${server.links.models}`);
  tell(answer.url, 'cyan');
  return ending ? 'failed' : 'done';
}
