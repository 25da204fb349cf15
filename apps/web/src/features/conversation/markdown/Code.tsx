import { Fragment, type ReactNode } from 'react';
import { Tokens } from '../../../components/code/Tokens.tsx';
import { useTokens } from '../../../components/code/use-tokens.ts';

export function Code({
  code,
  language,
}: {
  code: string;
  language: string | undefined;
}): ReactNode {
  return (
    <code>
      {useTokens(code, language).map((tokens, index) => (
        <Fragment key={index}>
          {index > 0 && '\n'}
          <Tokens tokens={tokens} />
        </Fragment>
      ))}
    </code>
  );
}
