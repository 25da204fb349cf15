export type Report = (step: string) => void;

const pauseMs = 2000;

/** Reports that a long step has begun, and then how far it is. Returns the function that counts. */
export function trackProgress(report: Report, step: string, total: number): (more: number) => void {
  let done = 0;
  let reportedAt = Date.now();
  report(step);
  return (more) => {
    done += more;
    if (Date.now() - reportedAt < pauseMs) return;
    reportedAt = Date.now();
    report(`${step}: ${Math.floor((100 * done) / total)}%`);
  };
}
