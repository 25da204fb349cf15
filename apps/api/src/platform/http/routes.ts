import type { Readable } from 'node:stream';
import type {
  BodyOf,
  EndpointName,
  Endpoints,
  ParamsOf,
  ProjectRole,
  QueryOf,
  ResponseOf,
} from '@rumo/contract';
import type { Response } from 'express';
import type { Caller } from '../caller.ts';
import type { Context } from '../context.ts';
import type { JsonText } from './json-text.ts';

/** Runs `write` unless this request's `Idempotency-Key` already has, and gives its first answer. */
export type Once<Result> = (write: (ctx: Context) => Promise<Result>) => Promise<Result>;

type Granted<Access> = Access extends 'public' | 'engine'
  ? unknown
  : { caller: Caller } & (Access extends ProjectRole ? { role: ProjectRole } : unknown);

/** A request that has passed every check that its endpoint declares. */
export type Call<Name extends EndpointName> = Granted<Endpoints[Name]['access']> & {
  ctx: Context;
  params: ParamsOf<Endpoints[Name]>;
  query: QueryOf<Name>;
  body: BodyOf<Name>;
  /** Aborts when the caller goes away. */
  signal: () => AbortSignal;
  response: Response;
} & (Endpoints[Name] extends { idempotent: true } ? { once: Once<ResponseOf<Name>> } : unknown) &
  (Endpoints[Name] extends { uploads: number } ? { file: Buffer } : unknown) &
  (Endpoints[Name] extends { fenced: true } ? { fencingToken: string | undefined } : unknown);

export interface Download {
  /** Without one, a browser shows it instead of saving it. */
  name?: string;
  type: string;
  content: Readable;
}

type Answer<Name extends EndpointName> = Endpoints[Name] extends { downloads: unknown }
  ? Download
  : ResponseOf<Name> | JsonText<ResponseOf<Name>>;

export type Routes = {
  [Name in EndpointName]: (call: Call<Name>) => Promise<Answer<Name>> | Answer<Name>;
};
