import { startEngine } from '@rumo/engine';
import open from 'open';
import { launchApi } from '../launch-api.ts';
import { postServerFile } from '../server-file.ts';
import { minTokenCharacters, readSettings } from '../settings.ts';
import { untilStopped } from '../until-stopped.ts';

export interface ServeFlags {
  dataDir: string;
  host: string;
  port: number;
  open: boolean;
  engine: boolean;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const settings = readSettings(flags);
  const { dataDir, publicUrl, log } = settings;
  const { api, token } = await launchApi(settings, { host: flags.host, port: flags.port });
  const stopEngine = flags.engine ? startEngine({ ...settings, apiUrl: api.url }) : undefined;
  const stopped = untilStopped();
  const removeServerFile = await postServerFile(dataDir, {
    origin: api.url,
    token,
    publicOrigin: publicUrl?.origin,
  });

  const url = publicUrl?.origin ?? api.url;
  const setupToken = await api.issueSetupToken();
  const setupLink = setupToken && `${url}/setup?token=${setupToken}`;
  console.log(`\nRumo is running at ${url}\nIts data is in ${dataDir}`);
  if (!publicUrl && !/^(localhost|127\.|::1$)/.test(flags.host)) {
    console.log('Other machines are refused until RUMO_PUBLIC_URL names the address they use.');
  }
  // Installations that have a shorter one must keep working.
  if (settings.engineToken.length < minTokenCharacters)
    console.log(
      `RUMO_ENGINE_TOKEN is as strong as an admin's token. Give it ${minTokenCharacters} or more random characters.`,
    );
  if (setupLink)
    console.log(`\nCreate the first account with this link, which works once:\n${setupLink}`);
  if (flags.open && process.stdout.isTTY) {
    await open(setupLink ?? url).catch((error: unknown) =>
      log.debug({ err: error }, 'No browser could be opened'),
    );
  }

  await stopped;
  await removeServerFile();
  await stopEngine?.();
  await api.close();
}
