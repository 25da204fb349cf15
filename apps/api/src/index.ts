export { StartupError } from './platform/errors.ts';
export { randomToken, Secrets } from './platform/secrets.ts';
export { type ApiOptions, type RunningApi, startApi } from './server/start-api.ts';
