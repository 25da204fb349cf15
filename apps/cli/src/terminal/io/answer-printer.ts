import { print, tell } from './output.ts';

/** Writes a growing answer to stdout, each character once. */
export class AnswerPrinter {
  #printed = '';
  /** The part of what is printed that is in the log, and so cannot be taken back. */
  #stored = '';
  #isLineOpen = false;

  /** Takes the whole answer so far. After a lost connection that may be less than is printed already. */
  show({ stored, text }: { stored: string; text: string }): void {
    if (!this.#printed.startsWith(text)) {
      if (!text.startsWith(this.#printed)) this.dropDraft();
      const added = text.slice(this.#printed.length);
      // The line feed that ended the last reply is the first of those that part it from this one.
      print(this.#isLineOpen ? added : added.replace(/^\n/, ''));
      this.#isLineOpen = true;
      this.#printed = text;
    }
    this.#stored = stored;
  }

  /** What was printed of a reply that the model will write again is marked, since it cannot be erased. */
  dropDraft(): void {
    if (this.#printed.length <= this.#stored.length) return;
    this.endLine();
    tell('The reply above broke off, and is no part of the answer. It starts again.', 'yellow');
    this.#printed = this.#stored;
  }

  endLine(): void {
    if (this.#isLineOpen) print('\n');
    this.#isLineOpen = false;
  }
}
