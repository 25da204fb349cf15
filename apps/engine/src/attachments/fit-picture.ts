import type { Picture } from '@rumo/models';
import type { Sharp, SharpOptions } from 'sharp';
import { Unreadable } from './unreadable.ts';

/** Claude's limit once a request holds more than twenty pictures, and the lowest of the providers'. */
const maxEdge = 2000;
/** Providers limit a whole request too, and it holds every picture of the conversation. */
const maxBytes = 1024 * 1024;
/** A small file can claim more pixels than the server has memory for. */
const maxPixels = 120_000_000;

async function loadSharp(): Promise<(data: Uint8Array, options: SharpOptions) => Sharp> {
  const { default: sharp } = await import('sharp');
  // The bytes come from people, repositories and servers, so only the four decoders that are needed see them.
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({
    operation: ['Png', 'Jpeg', 'Nsgif', 'Webp'].map((format) => `VipsForeignLoad${format}Buffer`),
  });
  sharp.cache(false);
  return sharp;
}

/** It is loaded when the first picture comes. */
let loading: ReturnType<typeof loadSharp> | undefined;

/** PNG keeps a screenshot's text sharp, and JPEG keeps a photograph small. */
async function encode(source: Sharp, edge: number): Promise<Picture> {
  const scaled = source.clone().resize(edge, edge, { fit: 'inside', withoutEnlargement: true });
  const png = await scaled.clone().png().toBuffer();
  if (png.length <= maxBytes) return { mediaType: 'image/png', data: png };
  const jpeg = await scaled.flatten({ background: 'white' }).jpeg({ quality: 85 }).toBuffer();
  if (jpeg.length <= maxBytes) return { mediaType: 'image/jpeg', data: jpeg };
  return encode(source, Math.floor(edge * 0.75));
}

/**
 * The picture as every provider takes it: an upright PNG or JPEG that is whole, and small enough.
 * One that is so already keeps its bytes. The work is done outside the main thread.
 */
export async function fitPicture(data: Uint8Array): Promise<Picture> {
  const open = await (loading ??= loadSharp());
  try {
    const header = await open(data, { limitInputPixels: false, failOn: 'none' }).metadata();
    const { format, width, height, space, orientation = 1 } = header;
    if (width * height > maxPixels) throw new Unreadable('too_large');
    const isPlain = ['png', 'jpeg'].includes(format) && space === 'srgb' && orientation === 1;
    const isSmall = Math.max(width, height) <= maxEdge && data.length <= maxBytes;
    const isWhole = (): Promise<boolean> =>
      open(data, { failOn: 'warning' })
        .raw()
        .toBuffer()
        .then(Boolean, () => false);
    if (isPlain && isSmall && (await isWhole())) return { mediaType: `image/${format}`, data };
    return await encode(open(data, { failOn: 'none', autoOrient: true }), maxEdge);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('broken');
  }
}
