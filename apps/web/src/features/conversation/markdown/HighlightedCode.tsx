import { toJsxRuntime } from 'hast-util-to-jsx-runtime';
import { memo, type ReactNode } from 'react';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import { canHighlight, lowlight } from '../../../lib/highlight.ts';

export default memo(function HighlightedCode({
  code,
  language,
}: {
  code: string;
  language: string;
}): ReactNode {
  if (!canHighlight(code, language)) return code;
  return toJsxRuntime(lowlight.highlight(language, code), { Fragment, jsx, jsxs }) as ReactNode;
});
