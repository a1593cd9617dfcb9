import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...fs
    .readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** npm packs the README and the licence whether or not `files` lists them. */
const PACKED = [
  'README.md',
  'LICENSE',
  ...JSON.parse(fs.readFileSync('package.json', 'utf8')).files,
];

const isPacked = (file) => PACKED.some((entry) => file === entry || file.startsWith(`${entry}/`));

/** A page without its code blocks, where `#` starts no heading. */
const proseOf = (page) => fs.readFileSync(page, 'utf8').replace(/^```[\s\S]*?^```/gm, '');

/** The links and pictures of a page that lead to a file of the project. */
function linksIn(page) {
  return [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([, target, anchor]) => ({
      file: target ? path.posix.join(path.posix.dirname(page), target) : page,
      anchor,
    }),
  );
}

/** The anchors that GitHub and npm make of a page's headings. */
function anchorsIn(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(PAGES)('%s', (page) => {
  test('links only to files and headings that exist', () => {
    const broken = linksIn(page).filter(
      ({ file, anchor }) => !fs.existsSync(file) || (anchor && !anchorsIn(file).includes(anchor)),
    );
    expect(broken).toEqual([]);
  });

  test('links only to files that are in the package', () => {
    expect(linksIn(page).filter(({ file }) => !isPacked(file))).toEqual([]);
  });
});

test('the README links to every other page', () => {
  const linked = linksIn('README.md').map(({ file }) => file);
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual(['README.md']);
});
