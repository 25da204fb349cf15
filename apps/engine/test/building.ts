import { runCommand } from '@rumo/testing';
import { expect } from 'vitest';

/** A dev agent's last reply, which proposes a commit message. */
export const done = (message) => `Done.\n\n\`\`\`commit\n${message}\n\`\`\``;

/** By a command, since the tool for it wants a file to have been read first. */
export const overwrite = (path, content) => runCommand(`printf '%s' '${content}' > ${path}`);

/** The ways to have a scripted agent write files for a task. */
export function building(model) {
  async function written(workstream, title, files, reply = 'Done.') {
    const steps = Object.entries(files).map(([path, content]) => overwrite(path, content));
    model.scriptEach({ [title]: [...steps, reply] });
    const task = await workstream.task(title);
    await task.reaches('in_review');
    return task;
  }

  async function merged(...given) {
    const task = await written(...given);
    await task.post('merge');
    expect((await task.reaches('merged')).mergeCommit).not.toBeNull();
    return task;
  }
  return { written, merged };
}
