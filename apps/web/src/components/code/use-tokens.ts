import pLimit from 'p-limit';
import { startTransition, useEffect, useMemo, useState } from 'react';
import type { Request, Token } from './highlight-worker.ts';

let worker: Worker | undefined;
/** Requests wait here and not in the worker, so that one which is outdated meanwhile can be skipped. */
const oneAtATime = pLimit(1);

function highlight(request: Request): Promise<Token[][]> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', ({ data }: MessageEvent<Token[][]>) => {
      port1.close();
      resolve(data);
    });
    port1.start();
    worker ??= new Worker(new URL('highlight-worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(request, [port2]);
  });
}

/**
 * Each line's tokens. Code is readable at once, and gains its colours from a worker, so that a long
 * block never holds up typing. As it grows, the lines that have not changed keep theirs.
 */
export function useTokens(code: string, language: string | undefined): Token[][] {
  const [known, setKnown] = useState<{ lines: string[]; tokens: Token[][] }>();
  const lines = useMemo(() => code.split('\n'), [code]);

  useEffect(() => {
    let isWanted = true;
    void oneAtATime(async () => {
      if (!isWanted || !language) return;
      const tokens = await highlight({ code, language: language.toLowerCase() });
      startTransition(() => setKnown({ lines, tokens }));
    });
    return () => void (isWanted = false);
  }, [code, lines, language]);

  return useMemo(
    () =>
      lines.map(
        (text, index) => (known?.lines[index] === text && known.tokens[index]) || [{ text }],
      ),
    [lines, known],
  );
}
