import type { ReactNode } from 'react';
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown';
import { Output } from '../../components/Output.tsx';
import styles from './Workstream.module.css';

/** The parser's names for all of Markdown but code. Without them, the rest stays as it was typed. */
const allButCode = [
  'attention',
  'autolink',
  'blockQuote',
  'characterEscape',
  'characterReference',
  'codeIndented',
  'definition',
  'hardBreakEscape',
  'headingAtx',
  'htmlFlow',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
  'list',
  'setextUnderline',
  'thematicBreak',
];

function remarkOnlyCode(this: {
  data: (key: 'micromarkExtensions', value: object[]) => unknown;
}): void {
  this.data('micromarkExtensions', [{ disable: { null: allButCode } }]);
}

function CodeBlock({ node }: ExtraProps): ReactNode {
  const [code] = node?.children ?? [];
  const [content] = code?.type === 'element' ? code.children : [];
  return <Output text={content?.type === 'text' ? content.value : ''} />;
}

const plugins = [remarkOnlyCode];
const elements = ['p', 'pre', 'code'];
const components: Components = { pre: CodeBlock };

/** Anyone can write on a forge, so only code is set apart. Nothing becomes a link or an image. */
export function CommentText({ text }: { text: string }): ReactNode {
  return (
    <div dir="auto" className={styles.said}>
      <ReactMarkdown remarkPlugins={plugins} allowedElements={elements} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
