/** The esbuild options that the game and the scripts share. */
export const BUNDLING = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Some bundled packages are CommonJS: they call `require`, and sixel assigns to an undeclared `UPNG`.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url); let UPNG;",
  },
  define: { 'process.env.NODE_ENV': '"production"' },
};
