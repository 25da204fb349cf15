// The session rules, written out again with no database and no locks. Each operation changes `state`
// and gives the answer that Rumo should: a problem's code, a `seq`, or the id of a session.

const isActivated = ({ log }) => log.includes('execution.activated');
export const executing = ({ sessions }) =>
  sessions.find((each) => each.status === 'active' && isActivated(each));

function open(state, { id, kind, name = null, log = [] }) {
  const session = { id, kind, name, status: 'active', log };
  state.sessions.push(session);
  return session;
}

function postActivation(state, { session }) {
  if (session.kind === 'consultiva') return 'session_consultative';
  if (session.status === 'closed') return 'session_closed';
  if ((executing(state) ?? session) !== session) return 'execution_exists';
  return session.log.push('execution.activated');
}

function activate(state, { session: named, newId }) {
  if (named?.kind === 'consultiva') return 'session_consultative';
  const [initial] = state.sessions;
  const session =
    executing(state) ??
    named ??
    (initial.status === 'active' ? initial : open(state, { id: newId, kind: 'criativa' }));
  const answer = postActivation(state, { session });
  return typeof answer === 'number' ? session.id : answer;
}

export const model = {
  create: (state, { newId, kind, name }) => open(state, { id: newId, kind, name }).id,
  rename: (_state, { session, name }) => Object.assign(session, { name }).id,
  append: (_state, { session }) =>
    session.status === 'closed' ? 'session_closed' : session.log.push('note.added'),
  postActivation,
  activate,
  activateAny: (state, { newId }) => activate(state, { session: undefined, newId }),
  close(_state, { session }) {
    if (session.status === 'active') session.log.push('session.closed');
    return Object.assign(session, { status: 'closed' }).id;
  },
  reopen(state, { session }) {
    if (session.status === 'active') return session.id;
    if (isActivated(session) && executing(state)) return 'execution_exists';
    session.log.push('session.reopened');
    return Object.assign(session, { status: 'active' }).id;
  },
  promote(state, { session, newId, name }) {
    if (session.kind === 'criativa') return 'session_creative';
    session.log.push('session.promoted');
    return open(state, { id: newId, kind: 'criativa', name, log: ['promotion.received'] }).id;
  },
};
