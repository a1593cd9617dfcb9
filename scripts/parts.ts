type Part = () => void | Promise<void>;

/** Runs the parts of a script that are named, or all of them if none is. */
export async function runParts(
  parts: Readonly<Record<string, Part>>,
  names: readonly string[],
): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown !== undefined) {
    console.error(`There is no "${unknown}". Give any of: ${Object.keys(parts).join(', ')}.`);
    process.exit(2);
  }
  for (const [name, part] of Object.entries(parts))
    if (names.length === 0 || names.includes(name)) await part();
}
