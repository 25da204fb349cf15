import { limits } from '@rumo/contract';
import { count, format } from './format.ts';

export const messages = {
  refs: {
    title: 'What to ask about',
    change: (current: string) => `What to ask about: ${current}`,
    placeholder: 'Branch, tag, commit or pull request',
    noMatch: 'Nothing matches. Type a name, a commit’s id, or a pull request’s number or link.',
    working: 'Uncommitted work',
    groups: {
      branch: 'Branches',
      tag: 'Tags',
      commit: 'Commits',
      workstream: 'Workstreams',
      pull: 'Pull requests',
      working: 'Checkout',
    },
    comparedWith: (read: string, branch: string) => `${read}, compared with ${branch}`,
    leftOut: (paths: string[], more: number) =>
      `Changes not read: ${format.list(more > 0 ? [...paths, count(more, 'other file')] : paths)}. Rumo leaves out large files, nested repositories and files behind a git filter.`,
    lastSnapshot: 'This is the work as it was when an admin last asked about it here.',
    notFound:
      'The repository does not have the branch, tag, commit or pull request that this asks about. If the project is a checkout, fetch it there first.',
    startsFromBase: (branch: string) => `Dev agents start from ${branch}, not from this.`,
  },
  attachments: {
    title: 'Attachments',
    attach: 'Attach files',
    dropHere: 'Drop to attach',
    uploading: 'Uploading…',
    download: 'Download',
    asText: 'As text',
    pastedName: (number: number) => `pasted-text-${number}.txt`,
    tooLarge: (name: string) =>
      `${name} was not attached: it is larger than ${format.bytes(limits.attachmentBytes)}.`,
    wrongType: (name: string) =>
      `${name} was not attached: it is not a picture (PNG, JPEG, GIF or WebP), a PDF or a text file.`,
    empty: (name: string) => `${name} was not attached: it is empty.`,
    unreadable: (name: string) => `${name} was not attached: it is a folder, or cannot be read.`,
    tooMany: (names: string[]) =>
      `At most ${limits.attachmentsPerMessage} files can be attached. Left out: ${format.list(names)}`,
    failed: (name: string, reason: string) => `${name} was not attached. ${reason}`,
    leftOut: {
      cannot_see: (name: string) => `This model cannot see pictures, so ${name} was left out.`,
      too_large: (name: string) => `${name} was left out: it is too large to read.`,
      broken: (name: string) => `${name} was left out: the file is damaged.`,
      encrypted: (name: string) => `${name} was left out: it is locked with a password.`,
      no_text: (name: string) =>
        `${name} was left out: it holds no text, as with a scan. Attach its pages as pictures.`,
    },
  },
  fork: {
    title: 'Fork from here',
    explanation: 'The new session begins with a copy of the conversation up to this message.',
    submit: 'Open fork',
    edit: 'Edit question',
    question: 'Question',
    editExplanation:
      'It is asked in a new session, after a copy of what came before it. This one stays as it is.',
    askInFork: 'Fork and ask',
    notAsked: (reason: string) =>
      `The question was not sent, and is in the message field. ${reason}`,
  },
};
