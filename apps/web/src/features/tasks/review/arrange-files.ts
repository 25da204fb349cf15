import type { TreeNode } from '@rumo/ui';

/** A folder that holds only a folder shares its row. */
function joinFolders(node: TreeNode): TreeNode {
  const children = node.children.map(joinFolders);
  const [only] = children;
  return only && children.length === 1 && only.children.length > 0
    ? { ...only, name: `${node.name}/${only.name}` }
    : { ...node, children };
}

/** The paths as folders and files, in the order given. A file's id is its path, and a folder's ends in a slash. */
export function arrangeFiles(paths: string[]): TreeNode[] {
  const top: TreeNode[] = [];
  const known = new Map<string, TreeNode>();
  for (const path of paths) {
    let [siblings, id] = [top, ''];
    for (const step of path.split(/(?<=\/)/)) {
      id += step;
      let node = known.get(id);
      if (!node) {
        node = { id, name: step.replace('/', ''), children: [] };
        known.set(id, node);
        siblings.push(node);
      }
      siblings = node.children;
    }
  }
  return top.map(joinFolders);
}
