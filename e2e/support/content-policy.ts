/** Gives a list that grows with each violation of the content policy, in any of a context's tabs. */
export async function watchContentPolicy(context) {
  const violations = [];
  await context.exposeFunction('noteViolation', (violation) => violations.push(violation));
  // The event fires even where the console stays silent, as for an `eval` whose error is caught.
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => {
      const { effectiveDirective, blockedURI, sourceFile, lineNumber } = event;
      window.noteViolation(`${effectiveDirective}: ${blockedURI} at ${sourceFile}:${lineNumber}`);
    });
  });
  return violations;
}
