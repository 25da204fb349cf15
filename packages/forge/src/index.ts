export type { ForgeClient, ForgeSettings, PullRequestText } from './forge-client.ts';
export { ForgeError } from './forge-error.ts';
