import { type Need, type ServerMessage, sessionLabel } from '@rumo/contract';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { mySessionsQuery, needsQuery } from '../../api/queries.ts';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { useLiveMessages } from '../../signed-in/use-signed-in.ts';
import { preferences } from '../../storage/preferences.ts';
import { sleep } from '../../timing/sleep.ts';
import type { Waiting } from './use-waiting.ts';

type Attention = Extract<ServerMessage, { type: 'attention' }>;

const headStartMs = 500;
/** Longer than a browser delays a background tab's timer. */
const claimMs = 2 * 60_000;

/** Every tab hears the same message. The first to claim it acts, and the others find it taken. */
function inOneTab({ sessionId, seq }: Attention, act: () => Promise<void>): Promise<void> {
  return navigator.locks.request(
    `attention ${sessionId} ${seq}`,
    { ifAvailable: true },
    async (lock) => {
      if (lock) await Promise.allSettled([act(), sleep(claimMs)]);
    },
  );
}

/** Tells of a finished turn in a session that the person has opened, and of any task or pull request that needs them. */
export function useNotifications({ isOnScreen }: Waiting): void {
  const text = useText();
  const client = useQueryClient();
  const navigate = useNavigate();

  function workThatWaits({
    session,
    awaitsApproval,
    tasks,
    workstreams,
  }: Need): [body: string, to: string][] {
    const approval: [string, string] = [text.needs.approval.title, paths.session(session.id)];
    return [
      ...(awaitsApproval ? [approval] : []),
      ...tasks.map((task): [string, string] => [text.attention.task, paths.task(session.id, task)]),
      ...workstreams
        .filter(({ waitsFor }) => waitsFor === 'feedback')
        .map(({ id }): [string, string] => [
          text.pullRequests.hasFeedback,
          paths.workstream(session.projectId, id),
        ]),
    ];
  }

  async function describe({
    sessionId,
    about,
  }: Attention): Promise<[string, string, string] | null> {
    const need = (await client.fetchQuery(needsQuery)).find(
      ({ session }) => session.id === sessionId,
    );
    if (about === 'task') {
      const [only, ...others] = need ? workThatWaits(need) : [];
      if (!need || !only) return null;
      const [body, to] = only;
      return [sessionLabel(need.session), body, others.length > 0 ? paths.board(sessionId) : to];
    }
    const marked = (await client.fetchQuery(mySessionsQuery)).find(
      ({ session, readSeq }) => session.id === sessionId && readSeq !== null,
    );
    const body = need?.awaiting ? text.needs[need.awaiting].title : text.attention.turn;
    return marked ? [sessionLabel(marked.session), body, paths.session(sessionId)] : null;
  }

  async function notify(attention: Attention): Promise<void> {
    const described = await describe(attention);
    if (!described) return;
    const [title, body, to] = described;
    const notification = new Notification(title, {
      body,
      tag: `${attention.sessionId} ${attention.seq}`,
    });
    notification.addEventListener('click', () => {
      focus();
      notification.close();
      void navigate(to);
    });
  }

  useLiveMessages((message) => {
    if (message.type !== 'attention' || !preferences.notifications.get()) return;
    // A tab that the person is looking at claims it first, and says nothing.
    if (isOnScreen(message.sessionId) && document.hasFocus())
      void inOneTab(message, () => Promise.resolve());
    else void sleep(headStartMs).then(() => inOneTab(message, () => notify(message)));
  });
}
