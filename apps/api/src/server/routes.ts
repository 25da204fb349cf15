import type { Auth } from '../accounts/auth.ts';
import { accountRoutes } from '../accounts/routes.ts';
import { attachmentRoutes } from '../attachments/routes.ts';
import { backupRoutes } from '../backup/routes.ts';
import { connectionRoutes } from '../connections/routes.ts';
import { conversationRoutes } from '../conversations/routes.ts';
import { engineRoutes } from '../engines/routes.ts';
import { evidenceRoutes } from '../evidence/routes.ts';
import { executionRoutes } from '../execution/routes.ts';
import { forgeRoutes } from '../forges/routes.ts';
import { internalRoutes } from '../internal/routes.ts';
import { mcpRoutes } from '../mcp/routes.ts';
import type { Metrics } from '../operations/metrics.ts';
import { operationRoutes } from '../operations/routes.ts';
import type { Routes } from '../platform/http/routes.ts';
import type { PreviewAddresses } from '../previews/addresses.ts';
import { previewRoutes } from '../previews/routes.ts';
import { projectRoutes } from '../projects/routes.ts';
import { refRoutes } from '../refs/routes.ts';
import { searchRoutes } from '../search/routes.ts';
import { sessionRoutes } from '../sessions/routes.ts';
import { taskRoutes } from '../tasks/routes.ts';
import { pullRequestRoutes } from '../workstreams/pull-requests/routes.ts';
import { workstreamRoutes } from '../workstreams/routes.ts';

/** The type checker proves that every endpoint of the contract is here. */
export function allRoutes(
  auth: Auth,
  metrics: Metrics,
  previews: PreviewAddresses,
  publicUrl: URL | undefined,
): Routes {
  return {
    ...operationRoutes(metrics),
    ...accountRoutes(auth, publicUrl),
    ...connectionRoutes,
    ...mcpRoutes,
    ...sessionRoutes,
    ...searchRoutes,
    ...projectRoutes,
    ...refRoutes,
    ...conversationRoutes,
    ...attachmentRoutes,
    ...executionRoutes,
    ...taskRoutes,
    ...evidenceRoutes,
    ...workstreamRoutes,
    ...forgeRoutes,
    ...pullRequestRoutes,
    ...previewRoutes(previews),
    ...engineRoutes,
    ...internalRoutes,
    ...backupRoutes,
  };
}
