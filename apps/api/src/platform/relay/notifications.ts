import type { Change } from '../bus.ts';

/** PostgreSQL refuses a payload of 8,000 bytes, and a character takes at most four. */
const piece = /.{1,1990}/gsu;

/** What one process tells the others. With no changes, it only says that it is there. */
export interface Message {
  from: string;
  changes: Change[];
  wantsAnswer?: true;
}

/**
 * Each is numbered, since PostgreSQL folds equal payloads into one, and the last is number 0. Sent in
 * one transaction, they arrive together and in order.
 */
export function toPayloads(message: Message): string[] {
  const pieces = JSON.stringify(message).match(piece) ?? [];
  return pieces.map((text, index) => `${pieces.length - index - 1} ${text}`);
}

/** Gives the function to call with each payload that arrives. */
export function fromPayloads(onMessage: (message: Message) => void): (payload: string) => void {
  let text = '';
  return (payload) => {
    text += payload.slice(payload.indexOf(' ') + 1);
    if (!payload.startsWith('0 ')) return;
    const whole = text;
    text = '';
    onMessage(JSON.parse(whole) as Message);
  };
}
