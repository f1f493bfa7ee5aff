import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { address } from '../router.ts';
import { type ApiDocument, groupRoutes, hasWords } from './document.ts';
import { Fields } from './Fields.tsx';
import { Fold } from './Fold.tsx';
import * as css from './Reference.module.css';
import { RouteFold } from './RouteFold.tsx';

export function Contents({ api }: { api: ApiDocument }): JSX.Element {
  const [search, setSearch] = useState('');
  const visit = address.value;
  // A link may lead to something that the search hides.
  useEffect(() => setSearch(''), [visit]);
  const groups = groupRoutes(api, search);
  const schemas = Object.entries(api.components.schemas).filter(([name]) => hasWords(name, search));
  const found = groups.reduce((sum, { routes }) => sum + routes.length, schemas.length);
  return (
    <>
      <p>
        Every route is under <code>{location.origin + api.servers[0]?.url}</code>. Send a token as{' '}
        <code>Authorization: Bearer TOKEN</code>. For tools, there is the{' '}
        <a href={`${api.servers[0]?.url}/openapi.json`} download>
          OpenAPI document
        </a>
        .
      </p>
      <label>
        Find a route or schema
        <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
      </label>
      <p class="hint" role="status">
        {search && `${found || 'Nothing'} found.`}
      </p>
      {groups.map(({ title, routes }) => (
        <section key={title} class="panel">
          <h2>{title}</h2>
          {routes.map((route) => (
            <RouteFold key={route.operationId} route={route} />
          ))}
        </section>
      ))}
      {schemas.length > 0 && (
        <section class="panel">
          <h2>Schemas</h2>
          {schemas.map(([name, schema]) => (
            <Fold key={name} id={name} label={<code class={css.route}>{name}</code>}>
              <Fields schema={schema} />
            </Fold>
          ))}
        </section>
      )}
    </>
  );
}
