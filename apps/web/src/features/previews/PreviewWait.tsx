import { Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { PreviewState } from './PreviewState.tsx';
import { entranceOf, previewQuery, type Subject } from './subject.ts';

/** Stands in for a preview that is not running, and gives way to it as soon as it is. */
export function PreviewWait({
  subject,
  canWrite,
}: {
  subject: Subject;
  canWrite: boolean;
}): ReactNode {
  const text = useText().previews;
  const query = useQuery(previewQuery(subject));
  const [search] = useSearchParams();
  const entrance =
    query.data?.status === 'running' && entranceOf(subject, search.get('path') ?? '/');
  useEffect(() => {
    if (entrance) location.replace(entrance);
  }, [entrance]);
  return (
    <Loaded query={query}>
      {(preview) =>
        preview ? (
          <PreviewState {...{ subject, preview, canWrite }} />
        ) : (
          <Notice>{text.neverStarted}</Notice>
        )
      }
    </Loaded>
  );
}
