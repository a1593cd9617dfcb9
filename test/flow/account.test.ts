import { expect, test } from 'vitest';
import { condensed } from '../../source/flow/text/account.ts';

test('an account in fewer lines has the same sums', () => {
  const entries = [
    ['Arrow', '+80'],
    ['Coil', '+5'],
    ['Ice', '+14'],
    ['Ram', '99'],
    ['Pod', '10'],
  ].map(([label, amount]) => ({
    label,
    amount,
    tone: amount.startsWith('+') ? 'attack' : 'accent',
  }));
  const lines = (height) =>
    condensed(entries, height).map(({ label, amount }) => `${label} ${amount}`);
  expect(lines(5)).toHaveLength(5);
  expect(lines(4)).toEqual(['Arrow +80', 'Other attack +19', 'Ram 99', 'Pod 10']);
  expect(lines(2)).toEqual(['Other attack +99', 'Other damage 109']);
});
