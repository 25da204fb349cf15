import { readFile } from 'node:fs/promises';
import express, { type Request, type Response, Router } from 'express';
import { pageHeaders, styleNonce } from './security-headers.ts';

/** The built single-page app. Any other address gets its page, so that deep links work. */
export function serveWeb(root: string): Router {
  async function sendPage(_request: Request, response: Response): Promise<void> {
    const page = await readFile(`${root}/index.html`, 'utf8');
    response
      .set('Cache-Control', 'no-cache')
      .send(page.replace('{{style-nonce}}', styleNonce(response)));
  }

  return Router()
    .use(pageHeaders)
    .use(
      '/assets',
      express.static(`${root}/assets`, { immutable: true, maxAge: '1y' }),
      (_request, response) => {
        response.sendStatus(404);
      },
    )
    .get('/index.html', sendPage)
    .use(express.static(root, { index: false }))
    .get(/.*/, sendPage);
}
