// CommonJS, for the reason that workers/entry.cts gives.
export = import('./thread.js').then((thread) => thread.default);
