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
  const { name, version, license, author } = JSON.parse(
    fs.readFileSync(path.join(folder, 'package.json'), 'utf8'),
  );
  // meow bundles its own dependencies, and lists their licences in its build folder.
  const texts = [folder, path.join(folder, 'build')]
    .filter((place) => fs.existsSync(place))
    .flatMap((place) => fs.readdirSync(place).map((file) => path.join(place, file)))
    .filter((file) => /^licen[cs]es?(\.|$)/i.test(path.basename(file)))
    .map((file) => fs.readFileSync(file, 'utf8').trim());
  const text =
    texts.join('\n\n') ||
    `Copyright ${author?.name ?? author}. Licensed under the ${license} licence.`;
  return `${name} ${version} (${license})\n\n${text}\n`;
}
