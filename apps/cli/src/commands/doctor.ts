import { existsSync } from 'node:fs';
import path from 'node:path';
import { asAdmin } from '../as-admin.ts';
import { readSettings } from '../settings.ts';
import { checkInstallation } from './doctor/check-installation.ts';
import { checkMachine } from './doctor/check-machine.ts';
import { type Finding, printFinding } from './doctor/finding.ts';

function report(finding: Finding): void {
  printFinding(finding);
  if (finding.level === 'fail') process.exitCode = 1;
}

export async function doctor(flags: { dataDir: string }): Promise<void> {
  const settings = readSettings(flags);
  const { dataDir, databaseUrl, sandbox } = settings;
  for await (const finding of checkMachine(sandbox)) report(finding);

  if (!databaseUrl && !existsSync(path.join(dataDir, 'secret.key'))) {
    const text = `There is none in ${dataDir} yet. Start Rumo, or check --data-dir.`;
    return report({ level: 'warn', subject: 'Database', text });
  }
  await asAdmin(settings, async (api) => {
    for await (const finding of checkInstallation(api)) report(finding);
  }).catch((error: unknown) => {
    const text = error instanceof Error ? error.message : String(error);
    report({ level: 'fail', subject: 'Database', text });
  });
}
