import { expect, test } from 'vitest';
import { StorageWarnings } from '../../source/storage/warnings.ts';

test('warnings wait for a listener, and of the failures only the first is told', () => {
  const [warnings, heard] = [new StorageWarnings(), []];
  expect(warnings.lastCause).toBe('');
  warnings.reportFailure('the disk is full');
  warnings.listen((warning) => heard.push(warning));
  warnings.reportFailure('the disk is still full');
  warnings.reportDamage('records.bad');
  expect(heard).toEqual([
    'Progress may not be kept: the disk is full.',
    'A damaged file was set aside as records.bad',
  ]);
  expect(warnings.lastCause).toBe('the disk is still full');
});

test('guarded work gives its result, or else nothing and a cause that names the file', () => {
  const warnings = new StorageWarnings();
  expect([
    warnings.guard('a.json', () => 1),
    warnings.guard('b.json', () => JSON.parse('{')),
  ]).toEqual([1, undefined]);
  expect(warnings.lastCause).toContain('(b.json)');
});
