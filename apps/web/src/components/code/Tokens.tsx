import './highlight.css';
import { memo, type ReactNode } from 'react';
import type { Token } from './highlight-worker.ts';

export const Tokens = memo(function Tokens({ tokens }: { tokens: Token[] }): ReactNode {
  return tokens.map(({ text, className }, index) =>
    className ? (
      <span key={index} className={className}>
        {text}
      </span>
    ) : (
      text
    ),
  );
});
