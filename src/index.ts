export { createHandler } from './server/create-handler.js';
export type { Handler } from './server/handler.js';
export type { HandlerOptions } from './server/handler-options.js';
export type { HostRequest, HostResponse } from './server/host-request.js';
export type { ServerOptions } from './server/settings.js';
export { startServer, type RunningServer } from './server/start-server.js';
