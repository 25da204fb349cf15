import type { Session } from '@rumo/contract';
import { isComposing, Suggestions, useSuggestions } from '@rumo/ui';
import {
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { useText } from '../../../locales/use-text.ts';
import { findMention } from './find-mention.ts';
import { useMentions } from './use-mentions.tsx';

/** An on-screen keyboard has no Shift+Enter, and opening it unasked covers half the page. */
const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

const messageFieldId = 'message';

function moveCaretToEnd(field: HTMLTextAreaElement | null): void {
  field?.setSelectionRange(field.value.length, field.value.length);
}

/** For a dialog that has added to the draft. It waits until that has closed, and handed the focus back. */
export function goOnTyping(): void {
  requestAnimationFrame(() => {
    const field = document.querySelector<HTMLTextAreaElement>(`#${messageFieldId}`);
    field?.focus();
    moveCaretToEnd(field);
  });
}

interface MessageFieldProps {
  field: RefObject<HTMLTextAreaElement | null>;
  session: Session;
  /** The ref whose files can be mentioned, unless that is the base branch. */
  filesOf: string | undefined;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
  onEnter: () => void;
}

/** Completes `#` to a session and `@` to a file. */
export function MessageField({
  field,
  session,
  filesOf,
  placeholder,
  value,
  onChange,
  onEnter,
}: MessageFieldProps): ReactNode {
  const text = useText().composer;
  // Where the last edit ended. Moving the caret away, or Escape, forgets it.
  const [editedAt, setEditedAt] = useState<number | null>(null);
  // A draft is gone on with at its end.
  useLayoutEffect(() => moveCaretToEnd(field.current), [field]);
  const mention = editedAt === null ? null : findMention(value, editedAt);
  const suggestions = useSuggestions(
    mention?.query ?? '',
    useMentions(session, filesOf, mention, complete),
  );

  function complete(reference: string): void {
    if (!mention) return;
    const head = `${value.slice(0, mention.start)}${reference} `;
    flushSync(() => {
      onChange(head + value.slice(mention.end).replace(/^ /, ''));
      setEditedAt(null);
    });
    field.current?.setSelectionRange(head.length, head.length);
  }

  function onKeyDown(event: KeyboardEvent): void {
    suggestions.onKeyDown(event);
    if (event.defaultPrevented || event.shiftKey || isComposing(event)) return;
    if (event.key === 'Escape') setEditedAt(null);
    else if (event.key === 'Tab' && suggestions.active) {
      event.preventDefault();
      suggestions.active.pick();
    } else if (event.key === 'Enter' && !isTouchScreen()) {
      event.preventDefault();
      onEnter();
    }
  }

  return (
    <>
      {mention && <Suggestions label={text.suggestions[mention.kind]} state={suggestions} />}
      <textarea
        ref={field}
        id={messageFieldId}
        rows={2}
        dir="auto"
        autoFocus={!isTouchScreen() && document.activeElement?.matches('body, h1')}
        aria-label={text.label}
        {...suggestions.fieldProps}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
          setEditedAt(target.selectionEnd);
        }}
        onSelect={({ currentTarget: { selectionEnd } }) =>
          setEditedAt((at) => (at === selectionEnd ? at : null))
        }
        onBlur={() => setEditedAt(null)}
        onKeyDown={onKeyDown}
      />
    </>
  );
}
