import fs from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { draw } from '../helpers/boards.ts';
import { enterScratchFolder } from '../helpers/environment.ts';
import { saveMatch } from '../helpers/saves.ts';

test.skipIf(process.platform === 'win32')(
  'a save goes through a link, and leaves it a link',
  () => {
    enterScratchFolder();
    fs.writeFileSync('real.avz', 'old');
    fs.symlinkSync('real.avz', 'link.avz');
    saveMatch('link.avz', draw('A > 1; _ _ _; _ _ _'));
    expect(fs.readFileSync('real.avz', 'utf8')).toContain('A > 1');
    expect(fs.lstatSync('link.avz').isSymbolicLink()).toBe(true);
  },
);

describe.skipIf(process.platform === 'win32')('a link to a file that is not there yet', () => {
  const save = (name) => saveMatch(name, draw('A > 1; _ _ _; _ _ _'));
  beforeEach(() => {
    enterScratchFolder();
    fs.mkdirSync('deep/inner', { recursive: true });
  });

  test.each([
    ['alone', { link: 'real' }, 'real'],
    ['in a chain', { link: 'deep/next', 'deep/next': 'inner/real' }, 'deep/inner/real'],
    ['in a linked folder', { link: 'in/up', in: 'deep/inner', 'in/up': '../real' }, 'deep/real'],
    ['by way of a linked folder', { link: 'in/../real', in: 'deep/inner' }, 'deep/real'],
  ])('is followed and stays: %s', (_, links, real) => {
    for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, link);
    save('link');
    expect(fs.readFileSync(real, 'utf8')).toContain('A > 1');
    for (const [link, target] of Object.entries(links)) expect(fs.readlinkSync(link)).toBe(target);
  });

  test('may give a full path', () => {
    fs.symlinkSync(`${process.cwd()}/real`, 'deep/link');
    save('deep/link');
    expect(fs.readFileSync('real', 'utf8')).toContain('A > 1');
  });

  test.each([
    [{ link: 'gone/real' }, 'it is a link to gone/real, whose folder does not exist'],
    [{ link: 'gone/' }, 'it is a link to gone/, which names a folder'],
    [{ link: 'link' }, 'its links form a loop'],
    [{ link: 'back', back: 'link' }, 'its links form a loop'],
  ])('%j is refused, and nothing changes', (links, cause) => {
    for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, link);
    const before = fs.readdirSync('.');
    expect(() => save('link')).toThrow(`Cannot save link: ${cause}.`);
    expect(fs.readdirSync('.')).toEqual(before);
    expect(fs.readlinkSync('link')).toBe(links.link);
  });
});
