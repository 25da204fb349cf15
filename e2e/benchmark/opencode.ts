import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { eventually, freePort, scratchFolder } from '@rumo/testing';

const program = fileURLToPath(
  new URL(`opencode/node_modules/opencode-linux-${process.arch}/bin/opencode`, import.meta.url),
);

/** Serves a checkout with opencode's defaults. */
export async function startOpencode(folder, modelUrl) {
  if (Object.keys(networkInterfaces()).some((name) => name !== 'lo'))
    throw new Error(
      'opencode runs only where there is no network but loopback. Use npm run bench.',
    );
  const port = await freePort();
  const provider = {
    npm: '@ai-sdk/openai-compatible',
    options: { baseURL: modelUrl, apiKey: 'sk-made-up' },
    models: { scripted: { limit: { context: 1_000_000, output: 8000 } } },
  };
  const child = spawn(program, ['serve', '--port', String(port)], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      PATH: process.env.PATH,
      HOME: scratchFolder('home'),
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        model: 'instant/scripted',
        provider: { instant: provider },
      }),
    },
  });
  const exited = once(child, 'exit');
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));

  async function post(route, body) {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${route} got ${await response.text()}`);
    return response.json();
  }

  return {
    /** Opens a session. What it gives sends a message, and resolves when the turn has ended. */
    open: async () => {
      await eventually(() => printed.includes('listening'), 'opencode');
      // Without a title it would ask the model for one.
      const { id } = await post('/session', { title: 'Benchmark' });
      return {
        send: (text) => post(`/session/${id}/message`, { parts: [{ type: 'text', text }] }),
      };
    },
    stop: async () => {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
