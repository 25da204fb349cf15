export interface Finding {
  level: 'ok' | 'warn' | 'fail';
  subject: string;
  /** What was found and, unless all is well, what to do. */
  text: string;
  /** Lines to print under it as they are, so that they can be copied. */
  steps?: string;
}

export function printFinding({ level, subject, text, steps }: Finding): void {
  console.log(`${level.padEnd(4)}  ${subject.padEnd(10)}  ${text.replace(/\s*\n\s*/g, ' ')}`);
  if (steps) console.log(`\n${steps.replace(/^(?=.)/gm, '      ')}\n`);
}
