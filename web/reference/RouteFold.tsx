import { Fragment, type JSX } from 'preact';
import { type Content, callerOf, type Route } from './document.ts';
import { Fields, Prose } from './Fields.tsx';
import { Fold } from './Fold.tsx';
import * as css from './Reference.module.css';
import { nameOf } from './schema-words.ts';

function Body({ content }: { content: Content }): JSX.Element {
  const schema = Object.values(content)[0]?.schema;
  if (!schema) return <p>A file’s bytes.</p>;
  const name = nameOf(schema);
  if (!name) return <Fields schema={schema} />;
  return (
    <p>
      See <a href={`#${name}`}>{name}</a>.
    </p>
  );
}

function Parameters({ parameters }: Pick<Route, 'parameters'>): JSX.Element | null {
  const optional = parameters.filter((parameter) => parameter.in !== 'path');
  if (optional.length === 0) return null;
  return (
    <>
      <h3>Parameters</h3>
      <dl>
        {optional.map(({ name, in: place, description = '' }) => (
          <div key={name}>
            <dt>
              <code>{name}</code> <span class="hint">{place}</span>
            </dt>
            <dd>
              <Prose text={description} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function RouteFold({ route }: { route: Route }): JSX.Element {
  const { operationId, method, path, summary, parameters, requestBody, responses } = route;
  const label = (
    <>
      <code class={css.route}>
        <b data-method={method}>{method}</b> {path}
      </code>{' '}
      <span class="hint">
        <Prose text={summary} />
      </span>
    </>
  );
  return (
    <Fold id={operationId} label={label}>
      <p>
        {callerOf(route)} <a href={`#${operationId}`}>Link to this route</a>
      </p>
      <Parameters parameters={parameters} />
      {requestBody && (
        <>
          <h3>Body</h3>
          <Body content={requestBody.content} />
        </>
      )}
      {Object.entries(responses).map(([status, { description, content }]) => (
        <Fragment key={status}>
          <h3>{status === 'default' ? 'Otherwise' : `Reply ${status}`}</h3>
          <p>{description}</p>
          {content && <Body content={content} />}
        </Fragment>
      ))}
    </Fold>
  );
}
