import { lazy, type ReactNode, Suspense } from 'react';

const HighlightedCode = lazy(() => import('./HighlightedCode.tsx'));

/** Code is readable at once, and gains its colours when the highlighter has loaded. */
export function Code({
  code,
  language,
}: {
  code: string;
  language: string | undefined;
}): ReactNode {
  return (
    <code>
      <Suspense fallback={code}>
        {language ? <HighlightedCode code={code} language={language.toLowerCase()} /> : code}
      </Suspense>
    </code>
  );
}
