/** The esbuild options that the game and the scripts share. */
export const BUNDLING = { bundle: true, platform: 'node', format: 'esm', target: 'node20' };
