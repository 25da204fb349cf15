import type { SessionKind } from '@rumo/contract';
import { Badge } from '@rumo/ui';
import { Lightbulb, type LucideIcon, MessageCircleQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';

export const kindIcons: Record<SessionKind, LucideIcon> = {
  consultiva: MessageCircleQuestionMark,
  criativa: Lightbulb,
};

export function KindBadge({ kind }: { kind: SessionKind }): ReactNode {
  const text = useText();
  const Icon = kindIcons[kind];
  return (
    <Badge tone={kind === 'criativa' ? 'accent' : 'neutral'}>
      <Icon />
      {text.kinds[kind].title}
    </Badge>
  );
}
