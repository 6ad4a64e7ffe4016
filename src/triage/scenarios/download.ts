// Serves each scenario's project at /examples/<name>.zip, since a reader of the site may not have its repository.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { APIRoute, GetStaticPaths } from 'astro';
import { zipSync } from 'fflate';
import { scenarioNames } from './data.ts';

export function zipOf(name: string): Uint8Array<ArrayBuffer> {
  const files = readdirSync(`examples/${name}`, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative('examples', join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((path) => !path.includes('/node_modules/'));
  return zipSync(Object.fromEntries(files.map((path) => [path, readFileSync(`examples/${path}`)])));
}

export const getStaticPaths: GetStaticPaths = () => scenarioNames().map((name) => ({ params: { name } }));

export const GET: APIRoute = ({ params }) => new Response(zipOf(params.name!));
