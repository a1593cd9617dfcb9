// The entry point is built for very old versions of Node, so that it can tell them to upgrade.
const MIN_NODE = 20;

if (Number.parseInt(process.versions.node, 10) < MIN_NODE) {
  console.error(
    `Alien vs. Zombie needs Node ${MIN_NODE} or later, and this is Node ${process.versions.node}.`,
  );
  process.exitCode = 2;
} else {
  // From Node 22 on, this keeps the compiled code for the next launch.
  (require('node:module') as { enableCompileCache?(): void }).enableCompileCache?.();
  void import('./cli/main.ts');
}
