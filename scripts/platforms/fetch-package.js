import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** Unpacks a build of Node or npm, for whatever system, under `parent`. Returns its folder. */
export function fetchPackage(name, version, parent) {
  const folder = path.join(parent, `${name}-${version}`);
  fs.mkdirSync(folder, { recursive: true });
  // Without `--force`, npm refuses a package that is meant for another system.
  execSync(`npm install --prefix . --force --ignore-scripts --no-bin-links ${name}@${version}`, {
    cwd: folder,
    stdio: 'pipe',
  });
  return path.join(folder, 'node_modules', name);
}
