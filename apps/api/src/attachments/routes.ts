import type { Routes } from '../platform/http/routes.ts';
import { getLeasedRun } from '../runs/leases.ts';
import { attach } from './attach.ts';
import { listNamed } from './list-named.ts';
import { storeAttachment, toDownload } from './store.ts';

export const attachmentRoutes = {
  uploadAttachment: ({ ctx, params, query, file }) =>
    storeAttachment(ctx, { ...params, ...query, file }),
  getAttachment: async ({ ctx, params: { projectId, attachmentId: id } }) =>
    toDownload(ctx, await ctx.db.attachment.findUnique({ where: { id, projectId } })),

  listRunAttachments: async ({ ctx, params, fencingToken }) => ({
    items: await listNamed(ctx, await getLeasedRun(ctx, { ...params, fencingToken })),
  }),
  async getRunAttachment({ ctx, params: { sessionId, attachmentId }, fencingToken }) {
    const run = await getLeasedRun(ctx, { sessionId, fencingToken });
    const named = [...(await listNamed(ctx, run)), ...(await listNamed(ctx, run, 'pictures'))];
    return toDownload(
      ctx,
      named.find(({ id }) => id === attachmentId),
    );
  },
  async storeRunPicture({ ctx, params: { sessionId }, query, file, fencingToken }) {
    const { projectId } = await getLeasedRun(ctx, { sessionId, fencingToken });
    const picture = await storeAttachment(ctx, { projectId, ...query, file });
    await ctx.transaction((inner) => attach(inner, { projectId, sessionId }, [picture.id]));
    return picture;
  },
} satisfies Partial<Routes>;
