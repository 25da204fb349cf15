export { startEngine } from './start-engine.ts';
export type { SandboxSettings } from '@rumo/sandbox';
