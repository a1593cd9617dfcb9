import fs from 'node:fs';
import { expect, test } from 'vitest';
import { saveMatch } from '../../source/storage/saves.ts';
import { draw } from '../helpers/boards.ts';
import { enterScratchFolder } from '../helpers/environment.ts';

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
