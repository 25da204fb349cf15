import { limits, type PreviewStatus } from '@rumo/contract';

const statuses: Record<PreviewStatus, string> = {
  queued: 'Starting the preview…',
  preparing: 'Setting up the files…',
  starting: 'Waiting for the command to listen…',
  silent: 'The command is running, but nothing listens on $PORT yet. It has to use that port.',
  running:
    'The preview is running, and its files follow each change. A server without hot reload needs a restart to use them.',
  stopped: 'The preview was stopped.',
  idle: `The preview ended after ${limits.previewIdleMinutes} minutes without a visit.`,
  finished: 'The preview ended with its task or workstream.',
  replaced: `The preview made room for another. A project runs ${limits.previewsPerProject} at once.`,
  interrupted: 'The preview ended when Rumo’s engine stopped.',
  no_engine: 'No engine took the preview. Check that one is running.',
  no_sandbox:
    'A preview needs the sandbox, which does not work on the machine that runs it. An admin can look in Settings → Engines.',
  setup_failed: 'The setup failed, so the preview did not start.',
  exited: 'The command ended. A preview’s command has to keep running.',
  never_listened: 'The command never listened on $PORT, so Rumo ended it.',
  failed: 'Rumo could not run the preview.',
};

/** The two ways to try a change: running it on the server, and fetching it. */
export const previews = {
  previews: {
    title: 'Preview',
    showLog: 'Preview status and log',
    stop: 'Stop preview',
    restart: 'Restart',
    startAgain: 'Start again',
    at: (commit: string) => `Files of commit ${commit}`,
    neverStarted: 'No preview has been started here.',
    noCommand:
      'This project has no preview command yet. Its files suggest one, which will run in the sandbox.',
    suggested: 'Suggested command',
    useAndOpen: 'Use it and open the preview',
    command: 'Preview command',
    commandHint: (suggested?: string | null) =>
      `Serves the project on $PORT, so that you can try a change.${suggested ? ` Suggested: ${suggested}` : ''}`,
    statuses,
  },
  checkout: {
    title: 'Check out in your clone',
    hint: 'Run this in your own clone. It checks out the commit that Changes shows, and moves none of your branches.',
    password: 'When git asks for a password, give a Rumo API token.',
    makeToken: 'Make a token',
  },
};
