import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tree as AriaTree, Button, TreeItem, TreeItemContent } from 'react-aria-components';
import styles from './Tree.module.css';

export interface TreeNode {
  id: string;
  name: string;
  /** A node without any is a leaf. */
  children: TreeNode[];
}

interface TreeProps {
  label: string;
  nodes: TreeNode[];
  /** What stands after a leaf's name. */
  aside: (id: string) => ReactNode;
  onOpen: (id: string) => void;
}

function branchesOf(nodes: TreeNode[]): string[] {
  return nodes.flatMap(({ id, children }) =>
    children.length > 0 ? [id, ...branchesOf(children)] : [],
  );
}

/** One stop for Tab, within which the arrow keys move. Its branches start open. */
export function Tree({ label, nodes, aside, onOpen }: TreeProps): ReactNode {
  function show({ id, name, children }: TreeNode): ReactNode {
    const isLeaf = children.length === 0;
    return (
      <TreeItem
        key={id}
        id={id}
        textValue={name}
        className={styles.item}
        onAction={isLeaf ? () => onOpen(id) : undefined}
      >
        <TreeItemContent>
          {!isLeaf && (
            <Button slot="chevron" className={styles.chevron}>
              <ChevronRight />
            </Button>
          )}
          <span title={id} className={styles.name}>
            {name}
          </span>
          {isLeaf && aside(id)}
        </TreeItemContent>
        {children.map(show)}
      </TreeItem>
    );
  }
  return (
    <AriaTree aria-label={label} defaultExpandedKeys={branchesOf(nodes)}>
      {nodes.map(show)}
    </AriaTree>
  );
}
