/** The esbuild options that the game and the scripts share. */
export const BUNDLING = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Some bundled packages still call `require`.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [
    {
      // Ink loads its developer tools on demand, and they need a package that is not installed.
      name: 'no-devtools',
      setup(build) {
        build.onResolve({ filter: /^\.\/devtools\.js$/ }, () => ({
          path: 'devtools',
          namespace: 'empty',
        }));
        build.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
      },
    },
  ],
};
