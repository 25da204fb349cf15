import express, { Router } from 'express';

/** The built single-page app. Any other address gets its page, so that deep links work. */
export function serveWeb(root: string): Router {
  return Router()
    .use(
      '/assets',
      express.static(`${root}/assets`, { immutable: true, maxAge: '1y' }),
      (_request, response) => {
        response.sendStatus(404);
      },
    )
    .use(express.static(root, { index: false }))
    .get(/.*/, (_request, response) => {
      response.set('Cache-Control', 'no-cache').sendFile('index.html', { root });
    });
}
