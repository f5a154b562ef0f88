export type { ServerOptions } from './server/settings.js';
export { startServer, type RunningServer } from './server/start-server.js';
