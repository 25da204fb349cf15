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

/** A file's extension, or its whole name where it has none, as a Dockerfile does. */
export function languageOf(path: string): string | undefined {
  return path.split(/[./]/).at(-1);
}
