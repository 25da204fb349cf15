import { backupStreamType } from '@rumo/contract';
import type { Routes } from '../platform/http/routes.ts';
import { streamBackup } from './stream-backup.ts';

export const backupRoutes = {
  createBackup: ({ ctx, signal }) => ({
    name: 'rumo-backup-stream',
    type: backupStreamType,
    content: streamBackup(ctx, signal()),
  }),
} satisfies Partial<Routes>;
