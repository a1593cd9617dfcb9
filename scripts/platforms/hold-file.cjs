// Holds a file open until Enter is pressed, as a virus scanner or a backup program might.
// Usage: node hold-file.cjs shared|exclusive FILE
const fs = require('node:fs');

/** libuv's flag for a file that no other program may open. Node passes it on, but does not name it. */
const UV_FS_O_EXLOCK = 0x10000000;

const [sharing, file] = process.argv.slice(2);
fs.openSync(file, fs.constants.O_RDONLY | (sharing === 'exclusive' ? UV_FS_O_EXLOCK : 0));
console.log('Holding.');
process.stdin.once('data', () => process.exit());
