// Lines that the game prints for the player to run.

import { quote } from 'shlex';

const PROGRAM = 'alien-vs-zombie';

/** What starts the game again. Where npm has started it, the bare name may not be on the path. */
export function programCall(env = process.env, script = process.argv[1] ?? ''): string {
  const { npm_lifecycle_event: event, npm_lifecycle_script: called = '' } = env;
  const isInCheckout = env.npm_package_name === PROGRAM;
  const isByNpx = event === 'npx' && called.includes(PROGRAM);
  if (!isByNpx && !(event === 'start' && isInCheckout)) return PROGRAM;
  // npx unpacks a tarball into its cache, and cannot find it there by name.
  const isFromTarball = !isInCheckout && script.includes('_npx');
  return isFromTarball ? `node ${fileArgument(script)}` : `npx ${PROGRAM}`;
}

/** A file's name as one word of the platform's shell. */
export function fileArgument(name: string, platform = process.platform): string {
  // A name with a dash in front would be taken for a flag.
  const file = name.startsWith('-') ? `./${name}` : name;
  if (platform !== 'win32') return quote(file);
  // Both cmd and PowerShell read double quotes, but PowerShell still expands `$` and backticks in them.
  if (/[$`]/.test(file)) return `'${file.replaceAll("'", "''")}'`;
  return /^[\w.:/\\-]+$/.test(file) ? file : `"${file}"`;
}
