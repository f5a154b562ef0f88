import { lacksPostgresql, startPostgresql } from './postgresql.js';

export default async function setup(project) {
  if (lacksPostgresql) return undefined;
  const server = await startPostgresql();
  project.provide('postgresql', server.url);
  return server.remove;
}
