/** Things in rows of `count`. */
export function chunked<T>(things: readonly T[], count: number): T[][] {
  return Array.from({ length: Math.ceil(things.length / count) }, (_, row) =>
    things.slice(row * count, (row + 1) * count),
  );
}
