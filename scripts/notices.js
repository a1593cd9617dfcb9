import fs from 'node:fs';
import path from 'node:path';

/** The licence of every package that has a file in the bundle. */
export function noticesFor(bundledFiles) {
  const folders = new Set(
    bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
  return [...folders]
    .sort()
    .map(noticeOf)
    .join(`\n${'-'.repeat(80)}\n\n`);
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(
    fs.readFileSync(path.join(folder, 'package.json'), 'utf8'),
  );
  // meow lists the licences of what it bundles in its build folder, and those of Yoga and UPNG.js come with no package.
  const texts = [folder, path.join(folder, 'build'), path.join('scripts/licences', name)]
    .filter((place) => fs.existsSync(place))
    .flatMap((place) => fs.readdirSync(place).map((file) => path.join(place, file)))
    .filter((file) => /^licen[cs]es?\b/i.test(path.basename(file)))
    .map((file) => fs.readFileSync(file, 'utf8').trim());
  if (texts.length === 0)
    throw new Error(`Put the licence of ${name} in scripts/licences/${name}/.`);
  return `${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
}
