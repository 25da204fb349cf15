import { CopyButton } from '@rumo/ui';
import { type ComponentProps, createContext, memo, type ReactNode, use } from 'react';
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown';
import { Link } from 'react-router-dom';
import remarkGfm from 'remark-gfm';
import { useText } from '../../../lib/text.ts';
import { parseCitation, searchFor } from './citation.ts';
import { Code } from './Code.tsx';
import styles from './Markdown.module.css';
import { remarkCitations } from './remark-citations.ts';

const CommitContext = createContext<string | undefined>(undefined);

function decoded(href: string): string {
  try {
    return decodeURIComponent(href);
  } catch {
    return href;
  }
}

/** Only web addresses and places in the repository become links. Anything else stays text. */
function ReplyLink({ href = '', children }: ComponentProps<'a'>): ReactNode {
  const commit = use(CommitContext);
  if (/^(https?|mailto):/i.test(href)) {
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  }
  const citation = parseCitation(decoded(href));
  // Without the commit that the reply read, a link could open other lines than those it means.
  return citation && commit ? (
    <Link to={searchFor({ ...citation, commit })}>{children}</Link>
  ) : (
    children
  );
}

/** Fetching an image would tell its host what the model put in the address, so it stays text. */
function ReplyImage({ alt = '', src = '' }: ComponentProps<'img'>): ReactNode {
  return `![${alt}](${src})`;
}

function CodeBlock({ node }: ExtraProps): ReactNode {
  const text = useText().common;
  const [element] = node?.children ?? [];
  if (element?.type !== 'element') return null;

  const [content] = element.children;
  const code = content?.type === 'text' ? content.value.replace(/\n$/, '') : '';
  const language = /language-([\w+#-]+)/.exec(String(element.properties.className))?.[1];
  return (
    <div className={styles.block}>
      <pre tabIndex={0}>
        <Code code={code} language={language} />
      </pre>
      <CopyButton value={code} label={text.copyCode} feedback={text.copyFeedback} />
    </div>
  );
}

const plugins = [remarkGfm, remarkCitations];
// The session's label is the page's one top heading.
const components: Components = { a: ReplyLink, img: ReplyImage, pre: CodeBlock, h1: 'h2' };

/** A model's reply. HTML in it is shown as text, and `commit` is the one its citations refer to. */
export const Markdown = memo(function Markdown({
  text,
  commit,
}: {
  text: string;
  commit: string | undefined;
}): ReactNode {
  return (
    <CommitContext value={commit}>
      <div dir="auto" className={styles.markdown}>
        {/* The default transform would take `a.ts:12` for a protocol. ReplyLink and ReplyImage vet every address. */}
        <ReactMarkdown remarkPlugins={plugins} components={components} urlTransform={(url) => url}>
          {text}
        </ReactMarkdown>
      </div>
    </CommitContext>
  );
});
