import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/client.ts';

/** Only an admin may read it. */
export const installationQuery = queryOptions({
  queryKey: ['people', 'installation'],
  queryFn: () => api('getInstallation', {}),
});
