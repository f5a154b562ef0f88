import { lacksPostgresql, startPostgresql } from './postgresql.js';

export default async function setup(project) {
  if (lacksPostgresql) return undefined;
  const server = await startPostgresql({ fsync: false });
  project.provide('postgresql', server.url);
  return server.remove;
}
