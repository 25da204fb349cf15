import { z } from 'zod';
import { id } from '../primitives.ts';
import { session } from '../sessions.ts';
import { defineEndpoints, projectPath } from './endpoint.ts';

export const executionEndpoints = defineEndpoints({
  activateExecution: {
    method: 'POST',
    path: `${projectPath}/execution/activate`,
    summary: 'Activate execution, on the current execution session if there is one',
    access: 'developer',
    body: z.strictObject({ sessionId: id.optional() }),
    response: session,
    idempotent: true,
  },
  getExecutionSession: {
    method: 'GET',
    path: `${projectPath}/execution/session`,
    summary: "Get the project's execution session, if it has one",
    access: 'viewer',
    response: z.object({ session: session.nullable() }),
  },
});
