export { asSocket } from './as-socket.ts';
export { maxOutputCharacters, type Outcome, type RunningCommand } from './command.ts';
export type { GuardedProcess } from './guarded-process.ts';
export { findProgram, installationOf } from './installation.ts';
export type { LimitedProcess } from './launch.ts';
export { findLimitMeans } from './limits/means.ts';
export { isInside } from './readable-paths.ts';
export {
  type Confinement,
  type Access,
  Sandbox,
  type SandboxSettings,
  workspacePath,
} from './sandbox.ts';
export {
  connectToServer,
  listenInPlaceOfServer,
  openServerShell,
  type ServerAddress,
} from './server-shell.ts';
export type { Shell } from './shell.ts';
