export { issueNumberOf, locateForge, normalizeApiUrl, pullRequestNumberOf } from './addresses.ts';
export { connectForge } from './connect-forge.ts';
export type { ForgeClient, ForgeSettings, PullRequestText } from './forge-client.ts';
export { ForgeError } from './forge-error.ts';
