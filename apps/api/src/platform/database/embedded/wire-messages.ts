const lengthBytes = 4;

/** Splits PostgreSQL's frontend protocol into whole messages, and the start of an unfinished one. */
export function splitMessages(bytes: Buffer): { messages: Buffer[]; rest: Buffer } {
  const messages: Buffer[] = [];
  let rest = bytes;
  while (rest.length > lengthBytes) {
    // Only the startup message has no type byte, and its length begins with a zero.
    const typeBytes = rest[0] === 0 ? 0 : 1;
    const end = typeBytes + rest.readInt32BE(typeBytes);
    if (rest.length < end) break;
    messages.push(rest.subarray(0, end));
    rest = rest.subarray(end);
  }
  return { messages, rest };
}

export function isTerminate(message: Buffer): boolean {
  return message[0] === 'X'.charCodeAt(0);
}
