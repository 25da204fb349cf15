import { randomUUID } from 'node:crypto';
import { type EndpointName, endpoints, requestIdHeader } from '@rumo/contract';
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';

declare global {
  namespace Express {
    interface Locals {
      requestId: string;
      endpoint?: EndpointName;
      userId?: string;
    }
  }
}

export interface Answered {
  endpoint: EndpointName | undefined;
  status: number;
  ms: number;
}

/** The status that nginx made known for a caller that left before its answer. */
const callerLeft = 499;

/** Files of the web app, health checks and engines' chatter would bury what people did. */
function isRoutine({ endpoint, status }: Answered): boolean {
  if (status >= 400 && status !== callerLeft) return false;
  return !endpoint || endpoint === 'getHealth' || endpoints[endpoint].access === 'engine';
}

/** Gives each request an id, or takes a proxy's, and logs one line for it: never its query, headers or body. */
export function observeRequests(log: Logger, onAnswer: (answer: Answered) => void): RequestHandler {
  return (request, response, next) => {
    const start = performance.now();
    const { method, path } = request;
    const given = request.get(requestIdHeader);
    const requestId = given && /^[\w.:=-]{8,128}$/.test(given) ? given : randomUUID();
    response.setHeader(requestIdHeader, requestId).locals.requestId = requestId;

    response.on('close', () => {
      const { endpoint, userId } = response.locals;
      const status = response.headersSent ? response.statusCode : callerLeft;
      const ms = Math.round((performance.now() - start) * 10) / 10;
      const answer = { requestId, method, path, endpoint, userId, status, ms };
      log[isRoutine(answer) ? 'debug' : 'info'](answer, 'Request');
      onAnswer(answer);
    });
    next();
  };
}
