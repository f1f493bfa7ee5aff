import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/reference.ts';
import { client } from '../api.ts';
import { Pending } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { code } from '../parts/text/tags.tsx';
import { type ApiDocument, groupRoutes, hasWords } from '../reference/document.ts';
import { Fields } from '../reference/Fields.tsx';
import { Fold } from '../reference/Fold.tsx';
import * as css from '../reference/Reference.module.css';
import { RouteFold } from '../reference/RouteFold.tsx';
import { address } from '../router.ts';

function Contents({ api }: { api: ApiDocument }): JSX.Element {
  const [search, setSearch] = useState('');
  const visit = address.value;
  // Following a link clears the search, which might be hiding what the link leads to.
  useEffect(() => setSearch(''), [visit]);
  const base = api.servers[0]?.url;
  const groups = groupRoutes(api, search);
  const schemas = Object.entries(api.components.schemas).filter(([name]) => hasWords(name, search));
  const found = groups.reduce((sum, { routes }) => sum + routes.length, schemas.length);
  return (
    <>
      <p>
        {words.intro({
          base: location.origin + base,
          code,
          link: (inside) => (
            <a href={`${base}/openapi.json`} download>
              {inside}
            </a>
          ),
        })}
      </p>
      <label>
        {words.find()}
        <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
      </label>
      <p class="hint" role="status">
        {search && words.found({ count: found })}
      </p>
      {groups.map(({ group, routes }) => (
        <section key={group} class="panel">
          <h2>{words[group]()}</h2>
          {routes.map((route) => (
            <RouteFold key={route.operationId} route={route} />
          ))}
        </section>
      ))}
      {schemas.length > 0 && (
        <section class="panel">
          <h2>{words.schemas()}</h2>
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

export default function Reference(): JSX.Element {
  const { reply, error } = useReply(() => client.json<ApiDocument>({ path: '/openapi.json' }), []);
  return (
    <Page title={words.title()} layout="phone">
      <div class={css.reference} data-part="long-page">
        <h1 class="headline">{words.title()}</h1>
        {reply ? <Contents api={reply} /> : <Pending error={error} />}
      </div>
    </Page>
  );
}
