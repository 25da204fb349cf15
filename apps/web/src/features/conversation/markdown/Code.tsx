import { lazy, type ReactNode, Suspense } from 'react';

const HighlightedCode = lazy(() => import('./HighlightedCode.tsx'));

/** Past this, highlighting would freeze the page for a noticeable time. */
const maxHighlightedCharacters = 100_000;

/** Code is readable at once, and gains its colours when the highlighter has loaded. */
export function Code({
  code,
  language,
}: {
  code: string;
  language: string | undefined;
}): ReactNode {
  const highlights = language !== undefined && code.length <= maxHighlightedCharacters;
  return (
    <code>
      <Suspense fallback={code}>
        {highlights ? <HighlightedCode code={code} language={language.toLowerCase()} /> : code}
      </Suspense>
    </code>
  );
}
