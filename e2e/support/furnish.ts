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

/** Fills a project with one of everything that a screen can show. */
export async function furnish(project, model) {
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
    'Fetch the forecast': [runCommand('npm install weather', true)],
  });
  const building = await project.activate();
  const tasks = [
    await project.task('Show the fuel left'),
    await project.task('Fetch the forecast'),
    await project.task('Polish the glass'),
  ];
  await tasks[0].reaches('in_review');
  await tasks[1].reaches('awaiting_approval');
  await tasks[2].reaches('blocked');
  return { asking, planning, chat, building };
}
