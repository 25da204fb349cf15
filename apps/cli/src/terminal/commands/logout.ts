import { existsSync } from 'node:fs';
import type { Exit } from '../exit-codes.ts';
import type { Flags } from '../flags.ts';
import { printJson, tell } from '../io/output.ts';
import { forgetLogin, loginFile } from '../server/saved-login.ts';

export async function logout(flags: Flags): Promise<Exit> {
  const wasLoggedIn = existsSync(loginFile);
  forgetLogin();
  tell(
    wasLoggedIn
      ? 'Logged out. The token works until you revoke it in Settings.'
      : 'There is no saved login.',
  );
  if (flags.json) printJson({ wasLoggedIn });
  return 'done';
}
