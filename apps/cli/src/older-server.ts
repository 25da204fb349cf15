import { StartupError } from '@rumo/api';
import { type ApiClient, type EndpointName, isProblem } from '@rumo/contract';
import { z } from 'zod';

const openApi = z.object({
  paths: z.record(z.string(), z.record(z.string(), z.object({ operationId: z.string() }))),
});

async function hasEndpoint(api: ApiClient, name: EndpointName): Promise<boolean> {
  const { paths } = openApi.parse(await api('getOpenApi', {}));
  return Object.values(paths)
    .flatMap((methods) => Object.values(methods))
    .some(({ operationId }) => operationId === name);
}

/** The same client, but it says so when a 404 means that the server has never heard of the endpoint. */
export function noticingOlderServer(api: ApiClient): ApiClient {
  return async (name, input) => {
    try {
      return await api(name, input);
    } catch (error) {
      if (!isProblem(error, 'not_found') || (await hasEndpoint(api, name))) throw error;
      throw new StartupError('The Rumo that is running is older than this command. Stop it first.');
    }
  };
}
