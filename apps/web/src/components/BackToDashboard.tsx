import { buttonClass } from '@rumo/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../locales/use-text.ts';
import { lastDashboard } from '../navigation/last-dashboard.ts';

/** A link, never a step back in history: it must work in a tab that was opened on a deep link. */
export function BackToDashboard(): ReactNode {
  const text = useText();
  return (
    <Link to={lastDashboard()} className={buttonClass('quiet')} style={{ marginLeft: '-0.5rem' }}>
      <ArrowLeft />
      {text.common.backToDashboard}
    </Link>
  );
}
