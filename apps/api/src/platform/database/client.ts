export { Prisma, PrismaClient } from './generated/client.ts';
export type {
  ApiToken as ApiTokenRow,
  Connection as ConnectionRow,
  Project as ProjectRow,
  Run as RunRow,
  Session as SessionRow,
  User as UserRow,
} from './generated/client.ts';
