import type { CheckResult, EventType, Review, SessionEvent, TestsTried } from '@rumo/contract';

export const evidenceEvents: EventType[] = [
  'task.check_requested',
  'task.checked',
  'command.ended',
  'task.tests_requested',
  'task.tests_tried',
  'task.review_requested',
  'task.reviewed',
  'turn.started',
  'turn.ended',
];

interface Recorded {
  check: CheckResult | null;
  /** With the test files that were tried. */
  tests: (TestsTried & { files: string[] }) | null;
  review: Review | null;
}

function foldReview(events: SessionEvent[], commit: string): Review | null {
  const request = events.findLast(
    ({ type, payload }) => type === 'task.review_requested' && payload.commit === commit,
  );
  if (!request) return null;
  const turn = events.filter(({ turnId }) => turnId === request.turnId);
  const started = turn.find((event) => event.type === 'turn.started');
  const verdicts = turn.findLast((event) => event.type === 'task.reviewed');
  const ended = turn.find((event) => event.type === 'turn.ended');
  return {
    status: verdicts ? 'done' : ended ? 'unfinished' : 'running',
    model: started?.payload.model ?? null,
    failure: ended?.payload.failure ?? null,
    criteria: verdicts?.payload.criteria ?? [],
    findings: verdicts?.payload.findings ?? [],
  };
}

/** In logs from before `task.checked`, the end of the command is all that there is. */
function checkIn({ type, payload }: SessionEvent): CheckResult[] {
  if (type !== 'command.ended') return type === 'task.checked' ? [payload] : [];
  const { purpose, ...result } = payload;
  return purpose === 'check' ? [result] : [];
}

/** What a task's log holds about one commit. A check that has been asked for again voids the last. */
export function foldEvidence(events: SessionEvent[], commit: string): Recorded {
  const sinceRequest = events.slice(
    events.findLastIndex(({ type }) => type === 'task.check_requested') + 1,
  );
  const checks = sinceRequest.flatMap(checkIn);
  const tries = sinceRequest.filter((event) => event.type === 'task.tests_tried');
  return {
    check: checks.findLast((check) => check.commit === commit) ?? null,
    tests: tries.findLast(({ payload }) => payload.commit === commit)?.payload ?? null,
    review: foldReview(events, commit),
  };
}
