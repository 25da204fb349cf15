import { readFileSync } from 'node:fs';
import { formatAmount } from './money.js';
import { settle } from './settle.js';

const expenses = JSON.parse(readFileSync(process.argv[2], 'utf8'));
for (const { from, to, cents } of settle(expenses)) {
  console.log(`${from} pays ${to} ${formatAmount(cents)}`);
}
