import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { packagePath } from '../package-root.js';

// The pages may load from and talk to this server alone. The editor sets styles from script.
const CONTENT_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "frame-ancestors 'none'",
  "base-uri 'none'",
].join('; ');

export function sendPage(reply: FastifyReply, page: 'playground' | 'play'): FastifyReply {
  return reply.header('content-security-policy', CONTENT_POLICY).sendFile(`${page}/index.html`);
}

/** Addresses are relative, so that the pages also work under a proxy's path prefix. */
export async function addPages(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, { root: packagePath('dist/pages'), prefix: '/assets/', index: false });
  app.get('/play', (_, reply) => sendPage(reply, 'play'));
  app.get('/play/', (request, reply) => reply.redirect(`..${request.url.replace('/play/', '/play')}`));
  app.get('/', (_, reply) => reply.redirect('graphql'));
}
