import { Button } from '@rumo/ui';
import { ChevronsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import type { SessionLog } from './use-session-log.ts';

export function LoadEarlier({
  log: { hasEarlier, loadEarlier },
  label,
}: {
  log: SessionLog;
  label: string;
}): ReactNode {
  if (!hasEarlier) return null;
  return (
    <>
      <Button
        variant="quiet"
        icon={ChevronsUp}
        isPending={loadEarlier.isPending}
        onPress={() => loadEarlier.mutate()}
      >
        {label}
      </Button>
      <ProblemNotice error={loadEarlier.error} />
    </>
  );
}
