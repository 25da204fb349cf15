/** A reference to a session or a file that is being typed. */
export interface Mention {
  kind: 'session' | 'file';
  query: string;
  start: number;
  end: number;
}

/** Not after a letter, where the sign belongs to an address. Input methods may give it full width. */
const beforeCaret = /(?<![\w/&#.])([#＃@＠])([^\s#＃]{0,100})$/u;

export function findMention(text: string, caret: number): Mention | null {
  const [whole, sign = '', query = ''] =
    beforeCaret.exec(text.slice(Math.max(0, caret - 120), caret)) ?? [];
  if (whole === undefined) return null;
  return {
    kind: '#＃'.includes(sign) ? 'session' : 'file',
    query,
    start: caret - whole.length,
    end: caret,
  };
}
