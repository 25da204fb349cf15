import { isProblem } from '@rumo/contract';
import { Notice, Spinner } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useLastSending } from '../api/use-sending.ts';
import { explain } from '../locales/explain.ts';
import { useText } from '../locales/use-text.ts';

/** Says that a workstream is being sent, or why the last attempt failed. */
export function SendingNotice({ workstreamId }: { workstreamId: string }): ReactNode {
  const text = useText();
  const last = useLastSending(workstreamId);
  if (last?.isPending) {
    return (
      <output>
        <Spinner /> {text.shipping.underWay}
      </output>
    );
  }
  // A form shows such a refusal at its field.
  if (!last?.error || isProblem(last.error, 'invalid_request')) return null;
  return (
    <Notice tone="danger">
      {last.beganWithMerge && <p>{text.shipping.failed}</p>}
      <p>{explain(text, last.error)}</p>
    </Notice>
  );
}
