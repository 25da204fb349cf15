import { parseAmount, splitEvenly } from './money.js';

/** What each person is owed, in cents. A debt is negative. */
export function balances(expenses) {
  const owed = new Map();
  const add = (person, cents) => owed.set(person, (owed.get(person) ?? 0) + cents);

  for (const { paidBy, amount, sharedBy } of expenses) {
    const cents = parseAmount(amount);
    add(paidBy, cents);
    splitEvenly(cents, sharedBy.length).forEach((share, index) => add(sharedBy[index], -share));
  }
  return owed;
}

/** Has the largest debtor pay the largest creditor, until nobody owes anything. */
export function settle(expenses) {
  const people = [...balances(expenses)].map(([name, cents]) => ({ name, cents }));
  const payments = [];

  while (people.some(({ cents }) => cents !== 0)) {
    people.sort((a, b) => a.cents - b.cents);
    const debtor = people[0];
    const creditor = people.at(-1);
    const cents = Math.min(-debtor.cents, creditor.cents);
    debtor.cents += cents;
    creditor.cents -= cents;
    payments.push({ from: debtor.name, to: creditor.name, cents });
  }
  return payments;
}
