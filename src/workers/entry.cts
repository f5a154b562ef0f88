// Piscina loads its file with require(), and Node 20 aborts the whole process if a thread is stopped while it requires
// an ES module. So this file is CommonJS, and imports the worker. Piscina waits for the promise.
export = import('./worker.js').then((worker) => worker.default);
