import { type Attachment, isProblem, limits } from '@rumo/contract';
import pLimit from 'p-limit';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { explain } from '../../locales/explain.ts';
import { useText } from '../../locales/use-text.ts';
import { appendText } from '../../signed-in/message-draft.ts';
import { useSavedValue } from '../../signed-in/use-saved-text.ts';

/** One that was made of a long paste has the length of its text. */
type Attached = Attachment & { pastedLength?: number };

interface Upload {
  key: number;
  name: string;
  abort: AbortController;
}

interface AttachmentOptions {
  projectId: string;
  /** The name that they are saved under, until they are sent. */
  savedAs: string;
  /** What is attached until the person changes it. */
  initial?: Attachment[];
  /** The text that they go with. */
  field: { text: string; limit: number; change: (change: (typed: string) => string) => void };
}

export interface Attachments {
  projectId: string;
  attached: Attached[];
  /** For a request. It is absent where nothing is attached. */
  ids: string[] | undefined;
  uploads: Upload[];
  isUploading: boolean;
  /** Why some of the last files were not attached. */
  refusals: string[];
  add: (files: File[]) => void;
  /** Attaches a pasted text if it is long, and says whether it did. */
  takePaste: (pasted: string) => boolean;
  fitsAsText: (attachment: Attached) => boolean;
  turnIntoText: (attachment: Attached) => Promise<void>;
  remove: (attachment: Attached) => void;
  dismissRefusals: () => void;
  clear: () => void;
}

/** A paste that is longer than a task's whole description is a document, and no longer part of a message. */
const longPaste = limits.descriptionCharacters;
/** Files go one at a time, so that they stay in the order in which they were given. */
const inTurn = pLimit(1);
let uploadCount = 0;

/** A dropped folder looks like a file until it is read. */
function isReadable(file: File): Promise<boolean> {
  return file
    .stream()
    .getReader()
    .read()
    .then(
      () => true,
      () => false,
    );
}

/** The files that go with a text. Each is uploaded at once, so that a draft needs to keep only its id. */
export function useAttachments({
  projectId,
  savedAs,
  initial = [],
  field,
}: AttachmentOptions): Attachments {
  const catalogue = useText();
  const text = catalogue.attachments;
  const [saved, save] = useSavedValue<Attached[]>(savedAs);
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);
  const attached: Attached[] = saved ?? initial;
  const room = limits.attachmentsPerMessage - attached.length - uploads.length;

  const refuse = (reason: string): void => setRefusals((others) => [...others, reason]);
  const append = (added: string): void => field.change((typed) => appendText(typed, added));
  const remove = ({ id }: Attached): void =>
    save((current) => (current ?? initial).filter((each) => each.id !== id));

  async function whyRefused(file: File, error: Error): Promise<string> {
    if (isProblem(error, 'file_unsupported')) return text.wrongType(file.name);
    if (!(await isReadable(file))) return text.unreadable(file.name);
    return text.failed(file.name, explain(catalogue, error));
  }

  async function upload(file: File, pasted?: string): Promise<void> {
    const own = { key: (uploadCount += 1), name: file.name, abort: new AbortController() };
    const { signal } = own.abort;
    const forget = (): void => setUploads((all) => all.filter((each) => each !== own));
    signal.addEventListener('abort', forget);
    setUploads((others) => [...others, own]);
    try {
      const request = { params: { projectId }, query: { name: file.name }, file, signal };
      const stored = await inTurn(() => api('uploadAttachment', request));
      save((current) => [...(current ?? initial), { ...stored, pastedLength: pasted?.length }]);
    } catch (error) {
      if (signal.aborted) return;
      refuse(await whyRefused(file, error as Error));
      if (pasted) append(pasted);
    }
    forget();
  }

  function add(files: File[], pasted?: string): void {
    setRefusals([]);
    const fitting = files.filter(({ name, size }) => {
      if (size === 0) refuse(text.empty(name));
      else if (size > limits.attachmentBytes) refuse(text.tooLarge(name));
      return size > 0 && size <= limits.attachmentBytes;
    });
    const surplus = fitting.splice(Math.max(room, 0));
    if (surplus.length > 0) refuse(text.tooMany(surplus.map(({ name }) => name)));
    for (const file of fitting) void upload(file, pasted);
  }

  return {
    projectId,
    attached,
    ids: attached.length > 0 ? attached.map(({ id }) => id) : undefined,
    uploads,
    isUploading: uploads.length > 0,
    refusals,
    add,
    takePaste(pasted) {
      const overflows = field.text.length + pasted.length > field.limit;
      // A few words that tip a text over its limit would make no sense as a file.
      const isLong = pasted.length > (overflows ? longPaste / 10 : longPaste);
      if (!isLong || room <= 0) return false;
      const earlier = attached.filter(({ pastedLength }) => pastedLength).length;
      add([new File([pasted], text.pastedName(earlier + 1))], pasted);
      return true;
    },
    fitsAsText: ({ pastedLength = Infinity }) => field.text.length + pastedLength <= field.limit,
    async turnIntoText(attachment) {
      try {
        const params = { projectId, attachmentId: attachment.id };
        append(await new Response(await api('getAttachment', { params })).text());
        remove(attachment);
      } catch (error) {
        refuse(explain(catalogue, error as Error));
      }
    },
    remove,
    dismissRefusals: () => setRefusals([]),
    clear() {
      save(null);
      setRefusals([]);
    },
  };
}
