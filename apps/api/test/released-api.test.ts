import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { buildOpenApi } from '../src/platform/http/openapi.ts';
import { findBreaks } from './find-breaks.ts';
import { inApi } from './paths.ts';

const released = JSON.parse(
  gunzipSync(readFileSync(inApi('test/released-openapi.json.gz'))).toString(),
);

test('no route, field or value of the released API is gone or narrower', () => {
  expect(findBreaks(released, buildOpenApi())).toEqual([]);
});

const path = '/projects/{projectId}/sessions/{sessionId}/messages';
const sendMessage = ({ paths }) => paths[path].post;
const message = (document) => sendMessage(document).requestBody.content['application/json'].schema;
const problem = ({ components }) => components.schemas.Problem;

test.each([
  ['messages is gone', (document) => delete document.paths[path].post],
  ['has another x-access', (document) => (sendMessage(document)['x-access'] = 'admin')],
  ['no longer answers 201', (document) => delete sendMessage(document).responses[201]],
  ['header:Idempotency-Key is gone', (document) => sendMessage(document).parameters.pop()],
  ['body.taskId is gone', (document) => delete message(document).properties.taskId],
  ['body now requires taskId', (document) => message(document).required.push('taskId')],
  [
    'body.text has a lower maxLength',
    (document) => (message(document).properties.text.maxLength -= 1),
  ],
  [
    'body.taskId can no longer be null',
    (document) => (message(document).properties.taskId.type = 'string'),
  ],
  ['default.detail is gone', (document) => delete problem(document).properties.detail],
  ['default may now lack detail', (document) => problem(document).required.pop()],
  [
    'default.detail may now be null',
    (document) => (problem(document).properties.detail.type = ['string', 'null']),
  ],
  [
    'default.code has lost invalid_request',
    (document) => problem(document).properties.code.enum.shift(),
  ],
  [
    '201.type has lost note.added',
    ({ components }) => components.schemas.SessionEvent.anyOf.shift(),
  ],
])('that comparison notices it when "%s"', (fault, change) => {
  const before = { ...released, paths: { [path]: released.paths[path] } };
  const after = structuredClone(before);
  change(after);
  expect(findBreaks(before, after)).toContainEqual(expect.stringContaining(fault));
});
