import { launch } from './launch.ts';

/** Runs one of the system's programs that prints nothing when all is well. Throws with what it said if it fails. */
export async function runProgram(...argv: string[]): Promise<void> {
  let stderr = '';
  const { exitCode, errorCode } = await launch(
    { argv, env: { PATH: process.env.PATH }, input: '', maxBytes: 0 },
    { onStderr: (text) => (stderr += text) },
  );
  if (exitCode !== 0) throw new Error(`${argv[0]} failed: ${errorCode ?? stderr.trim()}`);
}
