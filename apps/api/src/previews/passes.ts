import { createHmac } from 'node:crypto';
import type { Context } from '../platform/context.ts';
import { isSameSecret } from '../platform/secrets.ts';

// A pass says that a browser is signed in to Rumo. It opens one preview, and nothing of Rumo's own.

interface Pass {
  previewId: string;
  signInId: string;
  /** In milliseconds since 1970. */
  expiresAt: number;
}

export function writePass(ctx: Context, { previewId, signInId, expiresAt }: Pass): string {
  const signature = createHmac('sha256', ctx.secrets.token('previews'))
    .update(`${previewId} ${signInId} ${expiresAt}`)
    .digest('base64url');
  return `${signInId}.${expiresAt}.${signature}`;
}

/** The id of the sign-in, if this is a pass for this preview that has not expired. */
export function readPass(ctx: Context, previewId: string, text: string): string | null {
  const [signInId = '', time] = text.split('.');
  const expiresAt = Number(time);
  const isGenuine = isSameSecret(text, writePass(ctx, { previewId, signInId, expiresAt }));
  return isGenuine && expiresAt > Date.now() ? signInId : null;
}
