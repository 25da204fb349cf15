import type { z } from 'zod';
import { id } from '../primitives.ts';
import type { ProjectRole } from '../roles.ts';
import { textUpTo } from '../text.ts';

/** Who may call. `owner` is the path's account, or an admin; a role is one in the path's project. */
export type Access = 'public' | 'account' | 'owner' | 'admin' | 'engine' | ProjectRole;

export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Under `/api`, with `:name` for each of `pathParameters`. */
  path: string;
  summary: string;
  access: Access;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body is a file, of at most this many bytes. */
  uploads?: number;
  /** Absent when the answer is 204. */
  response?: z.ZodType;
  /** Answers with a file of one of these media types. */
  downloads?: readonly string[];
  /** Answers 201. */
  creates?: true;
  /** Honours `Idempotency-Key`. */
  idempotent?: true;
  /** Reads `Fencing-Token`. */
  fenced?: true;
}

export const projectPath = '/projects/:projectId';
export const sessionPath = `${projectPath}/sessions/:sessionId` as const;
export const workstreamPath = `${projectPath}/workstreams/:workstreamId` as const;
export const taskPath = `${projectPath}/tasks/:taskId` as const;

export const pathParameters = {
  projectId: id,
  sessionId: id,
  userId: id,
  tokenId: id,
  connectionId: id,
  taskId: id,
  workstreamId: id,
  approvalId: id,
  serverId: id,
  logId: id,
  engineId: id,
  attachmentId: id,
  tag: textUpTo(20),
};
type PathParameter = keyof typeof pathParameters;

export function parametersOf(path: string): PathParameter[] {
  const names = Object.keys(pathParameters) as PathParameter[];
  return names.filter((name) => path.split('/').includes(`:${name}`));
}

type NamesIn<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | NamesIn<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type ParamsOf<Declared extends Endpoint> = Record<NamesIn<Declared['path']>, string>;

/** A part of a request or answer as it is after validation. */
export type Parsed<Declared, Part extends 'query' | 'body' | 'response'> =
  Declared extends Record<Part, infer Schema> ? z.output<Schema> : void;

export function successStatus(endpoint: Endpoint): number {
  if (!endpoint.response && !endpoint.downloads) return 204;
  return endpoint.creates ? 201 : 200;
}

export function defineEndpoints<const Group extends Record<string, Endpoint>>(group: Group): Group {
  return group;
}
