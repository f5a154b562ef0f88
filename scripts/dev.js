// Serves, and builds and restarts whenever a source file changes.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';

let child;
let stopping = false;

function start(...args) {
  child = spawn(process.execPath, args, { stdio: 'inherit' });
  return once(child, 'exit');
}

let serving = Promise.resolve();
async function restart() {
  child?.kill();
  await serving;
  if (stopping) return;
  const [status] = await start('scripts/build.js');
  if (status === 0 && !stopping) serving = start('dist/cli/main.js', 'serve');
}

let restarts = restart();
let timer;
function changed(_, name) {
  if (name?.includes('generated')) return;
  clearTimeout(timer);
  timer = setTimeout(() => (restarts = restarts.then(restart)), 100);
}

const watchers = ['src', 'prisma', 'playground'].map((folder) => watch(folder, { recursive: true }, changed));
// Editors replace a file when they save it, which ends a watch on the file itself.
watchers.push(watch('.', (event, name) => ['schema.graphql', '.env'].includes(name) && changed(event, name)));

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    stopping = true;
    for (const watcher of watchers) watcher.close();
    child?.kill();
  });
}
