import { randomToken, StartupError } from '@rumo/api';
import { listAll } from '@rumo/contract';
import { asAdmin } from '../as-admin.ts';
import { readSettings } from '../settings.ts';

/** The password is made here, not given, so that it never lands in a shell's history. */
export function resetPassword(email: string, flags: { dataDir: string }): Promise<void> {
  return asAdmin(readSettings(flags), async (api) => {
    const users = await listAll((query) => api('listUsers', { query }));
    const user = users.find((each) => each.email === email.trim().toLowerCase());
    if (!user) {
      const known = users.map((each) => each.email).join(', ') || 'none';
      throw new StartupError(`No account has the address ${email}. The accounts are: ${known}.`);
    }

    const password = randomToken().slice(0, 20);
    await api('updateUser', { params: { userId: user.id }, body: { password } });
    console.log(
      `The password of ${user.email} is now ${password}\nChange it in Settings after signing in.`,
    );
  });
}
