import { findTags, parseTag } from '@rumo/contract';
import { CopyButton } from '@rumo/ui';
import { type ComponentProps, createContext, memo, type ReactNode, use } from 'react';
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { useText } from '../../../locales/use-text.ts';
import { HashtagLink, linkedHashtags } from '../HashtagLink.tsx';
import { parseCitation } from './citation.ts';
import { CitationLink } from './CitationLink.tsx';
import { Code } from './Code.tsx';
import { CommitMessage } from './CommitMessage.tsx';
import styles from './Markdown.module.css';
import { remarkCitations } from './remark-citations.ts';
import { remarkHashtags } from './remark-hashtags.ts';
import { splitBlocks } from './split-blocks.ts';

const CommitContext = createContext<string | undefined>(undefined);
const BaseCommitContext = createContext<string | undefined>(undefined);
/** The hashtags to look up, as one string, so that it stays the same while a reply grows. */
const TagsContext = createContext('');

function decoded(href: string): string {
  try {
    return decodeURIComponent(href);
  } catch {
    return href;
  }
}

/** Only web addresses, sessions and places in the repository become links. Anything else stays text. */
function ReplyLink({ href = '', children }: ComponentProps<'a'>): ReactNode {
  const commit = use(CommitContext);
  const baseCommit = use(BaseCommitContext);
  if (/^(https?:\/\/|mailto:.*@)/i.test(href)) {
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  }
  const tag = href.startsWith('#') && parseTag(href);
  if (tag) {
    const link = use(TagsContext).includes(tag) ? <HashtagLink tag={href.slice(1)} /> : href;
    return children ? (
      <>
        {children} ({link})
      </>
    ) : (
      link
    );
  }
  const citation = parseCitation(decoded(href));
  // Without the commit that the reply read, a link could open other lines than those it means.
  return citation && commit ? (
    <CitationLink citation={{ ...citation, commit }} baseCommit={baseCommit}>
      {children}
    </CitationLink>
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
  if (language?.toLowerCase() === 'commit') return <CommitMessage message={code} />;
  return (
    <div className={styles.block}>
      <pre tabIndex={0}>
        <Code code={code} language={language} />
      </pre>
      <CopyButton value={code} label={text.copyCode} feedback={text.copyFeedback} />
    </div>
  );
}

const plugins = [remarkGfm, remarkCitations, remarkHashtags];
// The session's label is the page's one top heading.
const components: Components = { a: ReplyLink, img: ReplyImage, pre: CodeBlock, h1: 'h2' };

const Block = memo(function Block({ text }: { text: string }): ReactNode {
  return (
    // The default transform would take `a.ts:12` for a protocol. ReplyLink and ReplyImage vet every address.
    <ReactMarkdown remarkPlugins={plugins} components={components} urlTransform={(url) => url}>
      {text}
    </ReactMarkdown>
  );
});

/** A model's reply. HTML in it is shown as text, and `commit` is the one its citations refer to. */
export const Markdown = memo(function Markdown({
  text,
  commit,
  baseCommit,
}: {
  text: string;
  commit: string | undefined;
  /** Where the change that it is about began. */
  baseCommit?: string;
}): ReactNode {
  return (
    <CommitContext value={commit}>
      <BaseCommitContext value={baseCommit}>
        <TagsContext value={findTags(text).slice(0, linkedHashtags).join(' ')}>
          <div dir="auto" className={styles.markdown}>
            {splitBlocks(text).map((block, index) => (
              <Block key={index} text={block} />
            ))}
          </div>
        </TagsContext>
      </BaseCommitContext>
    </CommitContext>
  );
});
