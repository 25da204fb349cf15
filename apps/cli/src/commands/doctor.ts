import { existsSync } from 'node:fs';
import { NoDataError } from '@rumo/api';
import type { ApiClient } from '@rumo/contract';
import { ownFolderIn } from '@rumo/engine';
import { asAdmin } from '../as-admin.ts';
import { readSettings, type Settings } from '../settings.ts';
import { checkInstallation } from './doctor/check-installation.ts';
import { checkLimitsHere } from './doctor/check-limits.ts';
import { checkMachine } from './doctor/check-machine.ts';
import { type Finding, printFinding } from './doctor/finding.ts';

function report(finding: Finding): void {
  printFinding(finding);
  if (finding.level === 'fail') process.exitCode = 1;
}

async function examine(api: ApiClient): Promise<void> {
  for await (const finding of checkInstallation(api)) report(finding);
}

function judgeUnopened({ dataDir }: Settings, error: unknown): Pick<Finding, 'level' | 'text'> {
  const text = error instanceof Error ? error.message : String(error);
  if (!(error instanceof NoDataError)) return { level: 'fail', text };
  // Checking a machine before Rumo's first start is a good use of this.
  if (!existsSync(ownFolderIn(dataDir))) return { level: 'warn', text };
  return { level: 'ok', text: "An engine's folder has none. Check the rest on the server." };
}

export async function doctor(flags: { dataDir: string }): Promise<void> {
  const settings = readSettings(flags);
  for await (const finding of checkMachine(settings.sandbox)) report(finding);

  await asAdmin(settings, examine, { asFound: true }).catch(async (error: unknown) => {
    if (error instanceof NoDataError) report(await checkLimitsHere());
    report({ subject: 'Database', ...judgeUnopened(settings, error) });
  });
}
