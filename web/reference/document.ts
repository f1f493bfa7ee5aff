/** The parts of OpenAPI and JSON Schema that our document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  prefixItems?: Schema[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

export type Content = Record<string, { schema?: Schema }>;

interface Operation {
  operationId: string;
  summary: string;
  security: { token?: string[] }[];
  parameters: { name: string; in: string; description?: string }[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export interface ApiDocument {
  servers: { url: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

export interface Route extends Operation {
  method: string;
  path: string;
}

const GROUPS = ['rooms', 'playerActions', 'hostActions', 'packs', 'trees', 'school', 'site'] as const;
type Group = (typeof GROUPS)[number];

function groupOf({ path, method, security }: Route): Group {
  const role = security[0]?.token?.[0];
  if (role === 'player') return 'playerActions';
  if (role === 'host' && method === 'POST') return 'hostActions';
  if (path.startsWith('/rooms')) return 'rooms';
  if (/^\/(trees|matrices)\b/.test(path)) return 'trees';
  if (/^\/(teachers|pairings|classes|me|assignments)\b/.test(path)) return 'school';
  return /^\/(packs|media|judge)/.test(path) ? 'packs' : 'site';
}

export function hasWords(text: string, search: string): boolean {
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}

/** The routes that a search finds, under their headings. */
export function groupRoutes({ paths }: ApiDocument, search: string): { group: Group; routes: Route[] }[] {
  const found = Object.entries(paths)
    .flatMap(([path, all]) =>
      Object.entries(all).map(([method, one]) => ({ ...one, path, method: method.toUpperCase() })),
    )
    .filter(({ method, path, summary }) => hasWords(`${method} ${path} ${summary}`, search));
  return GROUPS.map((group) => ({ group, routes: found.filter((route) => groupOf(route) === group) })).filter(
    ({ routes }) => routes.length > 0,
  );
}
