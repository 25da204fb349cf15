import {
  type FieldError,
  type Language,
  type Problem,
  type ReachedCap,
  type TokenUsage,
  type UsageTotal,
} from '@rumo/contract';
import { checks } from './checks.ts';
import { diff } from './diff.ts';
import { engines } from './engines.ts';
import { evidence } from './evidence.ts';
import { blockers, failures } from './failures.ts';
import { count, format } from './format.ts';
import { messages } from './messages.ts';
import { mcp } from './mcp.ts';
import { oidc } from './oidc.ts';
import { previews } from './previews.ts';
import { projects } from './projects.ts';
import { sessions } from './sessions.ts';
import { settings } from './settings.ts';
import { work } from './work.ts';
import { workspace } from './workspace.ts';
import { workstreams } from './workstreams.ts';

const copyFailed = 'The browser would not copy. Select the text instead.';

export const catalogue = {
  language: 'en' as Language,
  common: {
    product: 'Rumo',
    documentTitle: (page: string) => `${page} – Rumo`,
    backToDashboard: 'Back to dashboard',
    loading: 'Loading',
    reconnecting: 'The connection is lost. Reconnecting…',
    skipToContent: 'Skip to content',
    cancel: 'Cancel',
    close: 'Close',
    dismiss: 'Dismiss',
    save: 'Save',
    saved: 'Saved',
    edit: 'Edit',
    editNamed: (name: string) => `Edit ${name}`,
    removeNamed: (name: string) => `Remove ${name}`,
    copy: 'Copy',
    copyCode: 'Copy code',
    copyFeedback: { copied: 'Copied', failed: copyFailed },
    notANumber: 'This must be a number, such as 2.5, 1,000 or 32k.',
    tryAgain: 'Try again',
    unreachable: 'Rumo did not answer. Check that it is running, then try again.',
    // The server already writes its refusals in English.
    problem: ({ detail }: Problem) => detail,
    fieldError: ({ message }: FieldError) => message.replace(/^(must|is|already) .*/, 'This $&.'),
  },
  format,
  justNow: 'just now',
  usage: {
    total({ inputTokens, outputTokens, cost }: UsageTotal) {
      if (inputTokens + outputTokens === 0) return '';
      const tokens = count(inputTokens + outputTokens, 'token');
      return cost === null ? `${tokens} used` : `${tokens} · ${format.dollars(cost)}`;
    },
    cap: ({ unit, used, limit }: ReachedCap) =>
      unit === 'cost'
        ? `${format.dollars(used)} of ${format.dollars(limit)} spent.`
        : `${format.number(used)} of ${format.number(limit)} ${unit} used.`,
    split: ({ inputTokens, outputTokens }: TokenUsage) =>
      inputTokens + outputTokens > 0
        ? `${count(inputTokens, 'token')} in, ${format.number(outputTokens)} out`
        : '',
  },
  crash: {
    title: 'This page could not be shown',
    description:
      'Rumo may have been updated or stopped since this tab was opened. Nothing you saved is lost.',
    reload: 'Reload',
  },
  notFound: {
    page: 'No such page',
    project: 'No such project',
    session: 'No such session',
    description:
      'Check the address. If it is right, this has been deleted, or a maintainer of its project has to add you.',
  },
  ...settings,
  ...projects,
  ...sessions,
  ...messages,
  failures,
  blockers,
  engines,
  evidence,
  mcp,
  ...work,
  ...checks,
  ...diff,
  ...workspace,
  ...workstreams,
  ...previews,
  oidc,
};
