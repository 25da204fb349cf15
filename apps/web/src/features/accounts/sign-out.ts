import { api } from '../../api/client.ts';
import { paths } from '../../navigation/paths.ts';

export async function signOut(): Promise<void> {
  await api('signOut', { body: {} });
  // Loading the page anew leaves nothing of this person's in memory.
  location.assign(paths.signIn);
}
