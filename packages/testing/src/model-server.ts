import { LLMock } from '@copilotkit/aimock';

export function callTool(name, input = {}) {
  return { toolCalls: [{ name, arguments: JSON.stringify(input) }] };
}

/** What a model must do to pass a connection's test. */
export const confirmCall = callTool('confirm');
export const writeFile = (path, content) => callTool('write_file', { path, content });
export const runCommand = (command, network = false) =>
  callTool('run_command', { command, network });

/** A message with a picture comes in parts. */
const textOf = (content) =>
  Array.isArray(content) ? content.map(({ text = '' }) => text).join('\n') : content;
const taskTitleIn = ({ messages: [system, first] }) =>
  /^Your task: (.*)$/m.exec(`${system.content}\n${textOf(first?.content)}`)?.[1];

/** Rumo's word to a dev agent that has ended its turn with nothing changed, or with files left out. */
function isAskedToThinkAgain({ messages }) {
  const { role, content } = messages.at(-1);
  return role === 'user' && /^\[Rumo\] (No file has changed|Left out)/.test(content);
}

export function refuse(status, message) {
  return { status, error: { message }, retryAfter: 0 };
}

/**
 * The ways to tell a server what to answer. A step is a reply's text, an aimock response, or a
 * function from the request to either. Each script gives `use` the function that answers by it.
 */
export function scripting(use) {
  const requests = [];

  /** Unless it `thinksAgain`, a model stands by its last reply, and that is no step of its script. */
  function answerWith(nextStep, { thinksAgain, ...pacing }) {
    requests.length = 0;
    use(async (request) => {
      if (!thinksAgain && isAskedToThinkAgain(request))
        return { content: request.messages.at(-2).content };
      requests.push(request);
      const step = nextStep(request) ?? refuse(400, 'The script has run out');
      const answer = typeof step === 'function' ? await step(request) : step;
      return typeof answer === 'string' ? { content: answer } : answer;
    }, pacing);
  }

  return {
    /** The requests since the last script, all in the shape of OpenAI's chat completions. */
    requests,
    script(steps, pacing = {}) {
      const left = [...steps];
      answerWith(() => left.shift(), pacing);
    },
    /** A script for each dev agent, by its task's title. The one called `conversation` is for the other agents. */
    scriptEach(scripts) {
      const left = new Map(Object.entries(scripts).map(([name, steps]) => [name, [...steps]]));
      answerWith((request) => left.get(taskTitleIn(request) ?? 'conversation')?.shift(), {});
    },
    /** The last thing that a task's agent was told, in each of its requests. */
    toldTo: (title) =>
      requests
        .filter((request) => taskTitleIn(request) === title)
        .map(({ messages }) => messages.at(-1).content),
    always: (step, pacing = {}) => answerWith(() => step, pacing),
  };
}

/** A scripted model on loopback that speaks the providers' real wire protocols, and accepts any history. */
export async function startModelServer() {
  const mock = new LLMock({ host: '127.0.0.1', port: 0, logLevel: 'silent' });
  return {
    url: await mock.start(),
    ...scripting((response, pacing) =>
      mock.clearFixtures().addFixture({ match: { model: 'scripted' }, ...pacing, response }),
    ),
    /** The requests as they arrived, with their paths and headers. */
    journal: () => mock.getRequests(),
    close: () => mock.stop(),
  };
}

/** A step that waits until the test lets it through. */
export function heldStep(answer) {
  let release;
  let arrive;
  const released = new Promise((resolve) => (release = resolve));
  const reached = new Promise((resolve) => (arrive = resolve));
  async function step() {
    arrive();
    await released;
    return answer;
  }
  return { step, reached, release };
}
