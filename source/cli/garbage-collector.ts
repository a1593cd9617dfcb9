import v8 from 'node:v8';

/** Each is kept for what it does in `npm run bench -- memory run`. */
const FLAGS = [
  // Together these halve the memory of a long game, from about 170 MB.
  '--optimize-for-size',
  '--semi-space-growth-factor=1',
  // The first full collection comes sooner, which keeps the peak under 100 MB.
  '--incremental-marking-soft-trigger=60',
  // Young garbage goes between keys rather than during one, which saves a tenth of its time.
  '--minor-gc-task-trigger=20',
];

/**
 * Node does not promise that flags work after start-up. But a bin could only pass them portably by
 * launching Node a second time. Call this after the first frame, which they would slow.
 */
export function tuneGarbageCollector(): void {
  for (const flag of FLAGS) v8.setFlagsFromString(flag);
}
