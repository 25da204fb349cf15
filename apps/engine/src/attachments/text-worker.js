// A PDF or a pattern can keep a thread busy for ever, so each is given a thread that can be ended.
import { parentPort, workerData } from 'node:worker_threads';

/** @param {{ pdf: Uint8Array }} task */
async function readPages({ pdf }) {
  // From 1.8 on, unpdf needs Node 22.
  const { extractText, getResolvedPDFJS } = await import('unpdf');
  const { getDocument } = await getResolvedPDFJS();
  try {
    const options = { data: pdf, verbosity: 0, isEvalSupported: false, useSystemFonts: true };
    return (await extractText(await getDocument(options).promise)).text;
  } catch (error) {
    return error instanceof Error && error.name === 'PasswordException' ? 'encrypted' : 'broken';
  }
}

/** @param {{ text: string, pattern: RegExp, limit: number }} task */
function findLines({ text, pattern, limit }) {
  const found = [];
  for (const [index, line] of text.split('\n').entries()) {
    const offset = line.search(pattern);
    if (offset !== -1) found.push({ line: index + 1, text: line, offset });
    if (found.length === limit) break;
  }
  return found;
}

/** @type {unknown} */
const given = workerData;
const task = /** @type {Parameters<typeof readPages | typeof findLines>[0]} */ (given);
parentPort?.postMessage('pdf' in task ? await readPages(task) : findLines(task));
