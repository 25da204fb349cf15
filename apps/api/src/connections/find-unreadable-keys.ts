import type { Context } from '../platform/context.ts';

/** The names of connections, MCP servers, projects and the sign-in provider whose key was sealed under another `secret.key`. */
export async function findUnreadableKeys({ db, secrets }: Context): Promise<string[]> {
  const rows = await db.$queryRaw<{ name: string; sealed: string | null }[]>`
    SELECT name, sealed_api_key AS sealed FROM connections
    UNION ALL SELECT name, sealed_secrets FROM mcp_servers
    UNION ALL SELECT name, sealed_client_secret FROM oidc_provider
    UNION ALL SELECT name, sealed_credentials FROM projects
    UNION ALL SELECT name, sealed_forge_token FROM projects`;
  const unreadable = rows.filter(({ sealed }) => sealed && !secrets.unseal(sealed));
  return [...new Set(unreadable.map(({ name }) => name))];
}
