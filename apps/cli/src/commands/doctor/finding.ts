export interface Finding {
  level: 'ok' | 'warn' | 'fail';
  subject: string;
  /** What was found and, unless all is well, what to do. */
  text: string;
}

export function printFinding({ level, subject, text }: Finding): void {
  console.log(`${level.padEnd(4)}  ${subject.padEnd(10)}  ${text.replace(/\s*\n\s*/g, ' ')}`);
}
