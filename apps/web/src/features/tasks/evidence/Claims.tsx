import type { Task } from '@rumo/contract';
import { Button } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import ReactMarkdown from 'react-markdown';
import { useText } from '../../../locales/use-text.ts';
import styles from './Evidence.module.css';

const short = { characters: 400, lines: 6 };

/** A long text is cut, so that it does not push the diff off the screen. */
function Clamped({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const words = useText().evidence;
  const [isOpen, setOpen] = useState(false);
  const isLong = text.length > short.characters || text.split('\n').length > short.lines;
  return (
    <div>
      <div dir="auto" className={styles.words} data-cut={isLong && !isOpen}>
        {children}
      </div>
      {isLong && (
        <Button variant="quiet" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
          {isOpen ? words.showLess : words.showAll}
        </Button>
      )}
    </div>
  );
}

export function Request({ task: { title, description } }: { task: Task }): ReactNode {
  const asked = description.trim() || title;
  return (
    <Clamped text={asked}>
      <p className={styles.asTyped}>{asked}</p>
    </Clamped>
  );
}

/** No link, picture or heading, with which an agent could dress its word up as the page's. */
const plainElements = ['p', 'ul', 'ol', 'li', 'em', 'strong', 'code', 'pre', 'br'];

/** An agent's sentence, with its code set as code. */
export function Sentence({ text }: { text: string }): ReactNode {
  return (
    <bdi>
      <ReactMarkdown allowedElements={['em', 'strong', 'code']} unwrapDisallowed>
        {text}
      </ReactMarkdown>
    </bdi>
  );
}

export function Account({ text }: { text: string }): ReactNode {
  return (
    <Clamped text={text}>
      <ReactMarkdown allowedElements={plainElements} unwrapDisallowed>
        {text}
      </ReactMarkdown>
    </Clamped>
  );
}
