import type { ExpandedMergeRequestSchema } from '@gitbeaker/core';
import type { ForgeComment } from '@rumo/contract';
import { z } from 'zod';
import { generalComment } from '../feedback.ts';
import { unlessRefused } from '../forge-error.ts';
import { type GitLab, longPages } from './api.ts';

type MergeRequest = Pick<ExpandedMergeRequestSchema, 'iid' | 'web_url' | 'created_at'>;

/** Gitbeaker's types leave these out of a discussion's notes. */
const noteDetails = z.object({
  resolved: z.boolean().nullish(),
  position: z
    .object({
      head_sha: z.string().nullish(),
      old_path: z.string().nullish(),
      new_path: z.string().nullish(),
      old_line: z.int().nullish(),
      new_line: z.int().nullish(),
    })
    .nullish(),
});

async function readNotes(gitlab: GitLab, request: MergeRequest): Promise<ForgeComment[]> {
  const discussions = await gitlab.discussions.all(gitlab.project, request.iid, longPages);
  const notes = discussions.flatMap((discussion) => discussion.notes ?? []);
  return notes
    .filter(({ system }) => !system)
    .map((note) => {
      const { resolved, position } = noteDetails.parse(note);
      const isOld = Boolean(position?.old_line && !position.new_line);
      return {
        id: `note-${note.id}`,
        author: note.author.username,
        text: note.body,
        verdict: null,
        path: (isOld ? position?.old_path : position?.new_path) ?? null,
        line: position?.new_line ?? position?.old_line ?? null,
        side: isOld ? 'old' : 'new',
        commit: position?.head_sha ?? null,
        isResolved: resolved ?? false,
        url: `${request.web_url}#note_${note.id}`,
        createdAt: note.created_at,
      };
    });
}

/** GitLab keeps no reviews, only where each person stands now. */
async function readVerdicts(gitlab: GitLab, request: MergeRequest): Promise<ForgeComment[]> {
  const { project } = gitlab;
  const [approvals, reviewers] = await Promise.all([
    unlessRefused(gitlab.approvals.showConfiguration(project, { mergerequestIId: request.iid })),
    unlessRefused(gitlab.mergeRequests.showReviewers(project, request.iid)),
  ]);
  const review = (verdict: ForgeComment['verdict'], author: string, createdAt: string) => ({
    ...generalComment,
    id: `${verdict}-${author}`,
    author,
    text: '',
    verdict,
    url: request.web_url,
    createdAt,
  });
  const approvedAt = z.object({ approved_at: z.string().catch(request.created_at) });

  return [
    ...(approvals?.approved_by ?? []).map((approval) =>
      review('approved', approval.user.username, approvedAt.parse(approval).approved_at),
    ),
    ...(reviewers ?? [])
      .filter(({ state }) => state === 'requested_changes')
      .map(({ user, created_at: since }) => review('changes_requested', user.username, since)),
  ];
}

export async function readComments(gitlab: GitLab, request: MergeRequest): Promise<ForgeComment[]> {
  return (await Promise.all([readNotes(gitlab, request), readVerdicts(gitlab, request)])).flat();
}
