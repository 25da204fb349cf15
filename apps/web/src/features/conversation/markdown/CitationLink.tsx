import { isProblem } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { fileQuery } from '../../../api/file-query.ts';
import { type Citation, searchFor } from '../../../navigation/citation-search.ts';
import { useThreadFacts } from '../transcript/thread-context.ts';
import { looksLikeFile } from './citation.ts';

interface CitationLinkProps {
  citation: Citation;
  children: ReactNode;
}

function FileLink({ citation, children }: CitationLinkProps): ReactNode {
  const [search] = useSearchParams();
  return <Link to={searchFor(citation, search)}>{children}</Link>;
}

function LinkIfHeld(props: CitationLinkProps): ReactNode {
  const { projectId } = useThreadFacts().session;
  const { isSuccess, error } = useQuery({
    ...fileQuery(projectId, props.citation),
    staleTime: 'static',
    retryOnMount: false,
  });
  return isSuccess || isProblem(error, 'file_unreadable') ? (
    <FileLink {...props} />
  ) : (
    props.children
  );
}

/** A path that could as well be a word or a host becomes a link once the commit is known to hold it. */
export function CitationLink(props: CitationLinkProps): ReactNode {
  return looksLikeFile(props.citation.path) ? <FileLink {...props} /> : <LinkIfHeld {...props} />;
}
