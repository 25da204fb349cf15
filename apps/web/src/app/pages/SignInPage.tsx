import { oidcPaths, type OidcRefusal } from '@rumo/contract';
import { buttonClass, Card, Muted, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { meQuery } from '../../api/queries.ts';
import { SignInForm } from '../../features/accounts/SignInForm.tsx';
import { setupQuery } from '../../features/accounts/use-enter.ts';
import { useReturnTo } from '../../features/accounts/use-return-to.ts';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { Page } from './Page.tsx';

export function SignInPage(): ReactNode {
  const { signIn: text, oidc } = useText();
  const [search, setSearch] = useSearchParams();
  const given = search.get('refusal') ?? '';
  const refusal = Object.hasOwn(oidc.refusals, given) ? (given as OidcRefusal) : null;
  const { data: me } = useQuery(meQuery);
  const { data: setup } = useQuery(setupQuery);
  const isLetIn = Boolean(me) && !refusal;
  const returnTo = useReturnTo(isLetIn);
  if (isLetIn) return <Navigate replace to={returnTo} />;

  function onSignedIn(): void {
    // The provider now sends the person straight back, and this time the account is theirs to link.
    if (refusal === 'needs_password') location.assign(oidcPaths.start);
    else if (refusal) setSearch({}, { replace: true });
  }

  return (
    <Page width="narrow" title={text.title}>
      {setup?.needed && <Notice>{text.noAdminYet}</Notice>}
      {refusal && <Notice tone="danger">{oidc.refusals[refusal]}</Notice>}
      {me && (
        <Link replace to={paths.signIn} className={buttonClass()}>
          {oidc.goOn}
        </Link>
      )}
      {setup?.oidcName && (
        <a href={oidcPaths.start} className={buttonClass()}>
          {oidc.signInWith(setup.oidcName)}
        </a>
      )}
      <Card>
        <SignInForm onSignedIn={onSignedIn} />
      </Card>
      <Muted>{text.help}</Muted>
    </Page>
  );
}
