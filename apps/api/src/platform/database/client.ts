export { Prisma, PrismaClient } from './generated/client.ts';
export type {
  ApiToken as ApiTokenRow,
  Approval as ApprovalRow,
  Connection as ConnectionRow,
  Delivery as DeliveryRow,
  McpServer as McpServerRow,
  OidcProvider as OidcProviderRow,
  Project as ProjectRow,
  Run as RunRow,
  Session as SessionRow,
  Task as TaskRow,
  User as UserRow,
  Workstream as WorkstreamRow,
} from './generated/client.ts';
