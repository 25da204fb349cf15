import { asAdmin } from '../as-admin.ts';
import { readSettings } from '../settings.ts';

export function seed(flags: { dataDir: string }): Promise<void> {
  return asAdmin(readSettings(flags), async (api) => {
    const { id, name } = await api('seedExample', { body: {} });
    console.log(`"${name}" is ready, at /projects/${id}`);
  });
}
