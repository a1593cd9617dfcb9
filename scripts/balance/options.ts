import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '100' }, shard: { type: 'string', default: '1/1' } },
});

export const TABLES = positionals;
export const SEEDS = Array.from({ length: Number(values.games) }, (_, index) => `balance-${index}`);

/** With `--shard`, only a share of a table's rows is played, so that several can run at once. */
export function shareOf<T>(rows: readonly T[]): T[] {
  const [number = 1, count = 1] = values.shard.split('/').map(Number);
  return rows.filter((_, index) => index % count === number - 1);
}
