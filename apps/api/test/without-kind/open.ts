import type { Context } from '../../src/platform/context.ts';
import { createSession } from '../../src/sessions/create-session.ts';

// This must not compile.
export const open = (ctx: Context) => createSession(ctx, { projectId: '' });
