// Runs one of the TypeScript scripts in this folder, which Node 20 cannot do by itself.
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { BUNDLING } from './bundling.js';

const [name] = process.argv.splice(2, 1);
const outfile = `node_modules/.cache/scripts/${name}.mjs`;
await build({
  ...BUNDLING,
  entryPoints: [`scripts/${name}.ts`],
  outfile,
  external: ['@lydell/node-pty', 'esbuild'],
});
await import(pathToFileURL(outfile).href);
