import { type BodyOf, type OidcProvider, oidcSettings } from '@rumo/contract';
import type { Context } from '../../platform/context.ts';
import { lockInstallation } from '../../platform/database/locks.ts';
import { invalidFields } from '../../platform/errors.ts';
import { validate } from '../../platform/http/validate.ts';
import { discover, isSameIssuer } from './discover.ts';

/** What a link to this issuer is stored under. A subject means nothing to another issuer, which may reuse it. */
export const providerIdOf = ({ issuer }: { issuer: string }): string => `oidc:${issuer}`;

export async function getProvider(ctx: Context): Promise<OidcProvider | null> {
  const row = await ctx.db.oidcProvider.findFirst();
  if (!row) return null;
  const { name, issuer, clientId, domains, sealedClientSecret } = row;
  const hasSecret = ctx.secrets.unseal(sealedClientSecret) !== null;
  return { name, issuer, clientId, hasSecret, domains };
}

/** The provider is asked only when the issuer is given, so that an admin can close a domain while it is down. */
export async function saveProvider(outer: Context, changes: BodyOf<'updateOidc'>): Promise<void> {
  const { clientSecret, ...fields } = changes;
  if (fields.issuer) fields.issuer = (await discover(fields.issuer)).issuer;
  const sealedClientSecret = clientSecret && outer.secrets.seal(clientSecret);

  await outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const stored = await ctx.db.oidcProvider.findFirst();
    if (stored) {
      // Naming an issuer of one's own would otherwise be a way to read the secret back.
      if (!clientSecret && !isSameIssuer(fields.issuer ?? stored.issuer, stored.issuer)) {
        const message = 'must be entered again when the issuer changes';
        throw invalidFields([{ field: 'clientSecret', message, code: 'enter_again' }]);
      }
      await ctx.db.oidcProvider.updateMany({ data: { ...fields, sealedClientSecret } });
    } else {
      const { clientSecret: secret, ...all } = validate(
        oidcSettings,
        { domains: [], ...changes },
        'body',
      );
      await ctx.db.oidcProvider.create({
        data: { ...all, ...fields, sealedClientSecret: ctx.secrets.seal(secret) },
      });
    }
    ctx.announce({ type: 'people.changed' });
  });
}

/** Links stay, so that setting the same issuer up again restores them. */
export async function removeProvider(ctx: Context): Promise<void> {
  await ctx.db.oidcProvider.deleteMany();
  ctx.announce({ type: 'people.changed' });
}
