import '../../../components/code/highlight.css';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  LanguageDescription,
  syntaxHighlighting,
} from '@codemirror/language';
import { languages } from '@codemirror/language-data';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, StateEffect } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useText } from '../../../locales/use-text.ts';
import styles from './Editor.module.css';

/** The classes of the diff's highlighter, so that code has the same colours in both. */
const colours = tagHighlighter([
  { tag: [tags.keyword, tags.tagName, tags.meta], class: 'hljs-keyword' },
  { tag: [tags.string, tags.regexp], class: 'hljs-string' },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], class: 'hljs-number' },
  {
    tag: [tags.typeName, tags.className, tags.heading, tags.function(tags.variableName)],
    class: 'hljs-title',
  },
  { tag: tags.comment, class: 'hljs-comment' },
]);

/** Tab is not bound, so it leaves the editor as it leaves any field. */
function basics(text: string): Extension {
  const nonce = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce;
  return [
    EditorView.cspNonce.of(nonce ?? ''),
    EditorView.lineWrapping,
    indentUnit.of(/^(\t| {4}| {2})(?=[^\s*])/m.exec(text)?.[1] ?? '  '),
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    highlightSpecialChars(),
    syntaxHighlighting(colours),
    keymap.of([...searchKeymap, ...defaultKeymap, ...historyKeymap]),
  ];
}

interface CodeEditorProps {
  path: string;
  initialText: string;
  initialLine: number;
  isReadOnly: boolean;
  /** `line` is where the cursor is. */
  onChange: (text: string, line: number) => void;
  onSave: () => void;
}

export function CodeEditor(props: CodeEditorProps): ReactNode {
  const { path } = props;
  const { phrases } = useText().editor;
  const box = useRef<HTMLDivElement>(null);
  const latest = useEffectEvent(() => props);

  useEffect(() => {
    const parent = box.current;
    if (!parent) return undefined;
    const { initialText, initialLine } = latest();
    const view = new EditorView({
      parent,
      doc: initialText,
      extensions: [
        basics(initialText),
        EditorState.phrases.of(phrases),
        EditorState.changeFilter.of(() => !latest().isReadOnly),
        EditorView.contentAttributes.of({ 'aria-label': path, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged)
            latest().onChange(
              state.doc.toString(),
              state.doc.lineAt(state.selection.main.head).number,
            );
        }),
        keymap.of([
          {
            key: 'Mod-s',
            run() {
              latest().onSave();
              return true;
            },
          },
        ]),
      ],
    });
    const { from } = view.state.doc.line(Math.min(initialLine, view.state.doc.lines));
    view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
    view.focus();
    // An Escape that has closed the search must not close the dialog too.
    view.dom.addEventListener('keydown', (event) => {
      if (event.key === 'Escape' && event.defaultPrevented) event.stopPropagation();
    });
    // If the language cannot be fetched, the text only lacks its colours.
    LanguageDescription.matchFilename(languages, path.slice(path.lastIndexOf('/') + 1))
      ?.load()
      .then((language) => view.dispatch({ effects: StateEffect.appendConfig.of(language) }))
      .catch(() => undefined);
    return () => view.destroy();
  }, [path, phrases]);

  return <div ref={box} className={styles.editor} />;
}
