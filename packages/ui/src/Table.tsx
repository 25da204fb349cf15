import type { ReactNode } from 'react';
import styles from './Table.module.css';

interface TableProps {
  columns: string[];
  /** Each is named by its first cell. */
  rows: [string, ...ReactNode[]][];
}

export function Table({ columns, rows }: TableProps): ReactNode {
  return (
    <div tabIndex={0} className={styles.frame}>
      <table className={styles.table}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
