import { callTool, makeRepository, runCommand, writeFile } from '@rumo/testing';

export const lanternRepository = () =>
  makeRepository({
    files: {
      'README.md': '# Lantern\n',
      'src/lantern.js':
        '// Keeps the light on.\nexport const fuelHours = 36;\n\nexport function hoursLeft(burned) {\n  return Math.max(fuelHours - burned, 0);\n}\n',
      'src/wick.js': 'export const trim = (wick) => ({ ...wick, length: 6 });\n',
    },
  });

const usage = { prompt_tokens: 2400, completion_tokens: 180 };
const planned = (key, title, dependsOn = []) => ({
  key,
  title,
  description: `Add \`src/${key}.js\`, with a test.`,
  acceptanceCriteria: ['The tests pass'],
  dependsOn,
});

export async function openWorkstream(rumo, project, title) {
  const { id } = await rumo.admin.must('POST', `${project.route}/workstreams`, { title });
  const route = `${project.route}/workstreams/${id}`;
  return {
    route,
    task: (name, more = {}) => project.task(name, { workstreamId: id, ...more }),
    post: (action) => rumo.admin.must('POST', `${route}/${action}`, {}),
  };
}

/** A second project, on a forge, with a pull request that has feedback and work that has none yet. */
export async function furnishForge({ rumo, model, gitea }) {
  const repository = await gitea.createRepository();
  const { name, token } = gitea.owner;
  const source = repository.cloneUrl.replace('://', `://${name}:${token}@`);
  const project = await rumo.project({ name: 'Beacon', source });
  await rumo.admin.must('PUT', `${project.route}/forge`, repository.forge);
  await project.set({ checkCommand: 'test -d src' });
  await project.activate();
  model.scriptEach({
    'Flash twice': [writeFile('src/flash.js', 'export const flashes = 2;\n'), 'Done.'],
    'Turn slowly': [writeFile('src/turn.js', 'export const seconds = 20;\n'), 'Done.'],
  });
  const reviewed = await openWorkstream(
    rumo,
    project,
    'A signal that ships can tell from the shore',
  );
  const unsent = await openWorkstream(rumo, project, 'Slower turning');
  await (await reviewed.task('Flash twice')).merge();
  await (await unsent.task('Turn slowly')).merge();

  const { number, commit } = await reviewed.post('pull-request');
  await repository.setStatus(commit, { name: 'ci/lint', state: 'success' });
  await repository.setStatus(commit, {
    name: 'ci/test',
    state: 'failure',
    summary: '1 of 12 failed',
  });
  await repository.review(number, {
    verdict: 'changes_requested',
    text: 'Nearly there.',
    comments: [{ path: 'src/flash.js', line: 1, text: 'The chart says three flashes.' }],
  });
  await rumo.admin.must('GET', `${reviewed.route}/pull-request`);
  return { project, repository, reviewed, unsent };
}

/** Fills a project with one of everything that a screen can show. */
export async function furnish({ rumo, project, model, gitea }) {
  const onForge = gitea && (await furnishForge({ rumo, model, gitea }));
  const [asking, planning, chat] = [
    await project.open('criativa', 'Storm warning'),
    await project.open('criativa', 'Night mode'),
    await project.open('consultiva', 'How long does the fuel last?'),
  ];
  model.script([
    callTool('ask_questions', {
      questions: [
        { question: 'How should it warn?', choices: ['Blink', 'Turn red'] },
        { question: 'Anything else?' },
      ],
    }),
    'Two things first.',
    callTool('propose_plan', {
      title: 'Night mode',
      brief: 'The lantern dims to half, and goes out by itself.',
      tasks: [planned('dim', 'Dimmer'), planned('night', 'Night switch', ['dim'])],
    }),
    'Here is the plan.',
    callTool('search', { query: 'fuelHours' }),
    callTool('read_file', { path: 'src/lantern.js' }),
    callTool('git_log'),
    {
      content: `A full tank lasts **36 hours**, as set in \`src/lantern.js:2\`. What is left is worked out just below it:

\`\`\`js
export function hoursLeft(burned) {
  return Math.max(fuelHours - burned, 0); // Never negative
}
\`\`\`

- The rate does not depend on brightness, so dimming saves nothing yet.
- ${planning.hashtag} would need a \`brightness\` factor here.`,
      usage,
    },
  ]);
  await asking.ideate('Warn of storms');
  await planning.ideate('Add a night mode');
  await chat.ask(
    `How long does the fuel last in @src/lantern.js, and would ${planning.hashtag} change that?`,
  );

  model.scriptEach({
    'Show the fuel left': [
      writeFile(
        'src/gauge.js',
        "import { hoursLeft } from './lantern.js';\n\nexport const gauge = (burned) => `${hoursLeft(burned)} h`;\n",
      ),
      { content: 'Added `src/gauge.js:3`.', usage },
    ],
    'Trim the wick': [writeFile('src/wick.js', 'export const length = 5;\n'), 'Done.'],
    'Fetch the forecast': [runCommand('npm install weather', true)],
  });
  const building = await project.activate();
  const abandoned = await openWorkstream(rumo, project, 'Brass handle');
  await abandoned.post('abandon');
  const forecast = await openWorkstream(rumo, project, 'Ready for bad weather');
  const gauge = await openWorkstream(rumo, project, 'Fuel gauge');
  const tasks = [
    await gauge.task('Show the fuel left'),
    await forecast.task('Fetch the forecast'),
    await forecast.task('Polish the glass'),
  ];
  await tasks[0].reaches('in_review');
  await tasks[1].reaches('awaiting_approval');
  await tasks[2].reaches('blocked');
  await (await forecast.task('Trim the wick')).merge();
  await forecast.post('deliver');
  return { project, asking, planning, chat, building, forecast, abandoned, onForge };
}
