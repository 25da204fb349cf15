export { type Archive, openArchive } from './backup/open-archive.ts';
export { restoreBackup } from './backup/restore-backup.ts';
export { NoDataError, StartupError } from './platform/errors.ts';
export { randomToken, Secrets } from './platform/secrets.ts';
export { type ApiOptions, type RunningApi, startApi } from './server/start-api.ts';
