export type { GuardedProcess } from './guarded-process.ts';
export { findProgram, installationOf } from './installation.ts';
export { isInside } from './readable-paths.ts';
export type { Outcome } from './run-process.ts';
export { type Place, Sandbox, type SandboxSettings } from './sandbox.ts';
