import { Fragment, type JSX } from 'preact';
import words from '../../shared/messages/en/site/reference.ts';
import type { Content, Route } from './document.ts';
import { Fields, nameOf, Prose } from './Fields.tsx';
import { Fold } from './Fold.tsx';
import * as css from './Reference.module.css';

function Body({ content }: { content: Content }): JSX.Element {
  const schema = Object.values(content)[0]?.schema;
  if (!schema) return <p>{words.bytes()}</p>;
  const name = nameOf(schema);
  if (!name) return <Fields schema={schema} />;
  return <p>{words.see({ name, link: (inside) => <a href={`#${name}`}>{inside}</a> })}</p>;
}

function Parameters({ parameters }: Pick<Route, 'parameters'>): JSX.Element | null {
  const optional = parameters.filter((parameter) => parameter.in !== 'path');
  if (optional.length === 0) return null;
  return (
    <>
      <h3>{words.parameters()}</h3>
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
  const { operationId, method, path, summary, security, parameters, requestBody, responses } = route;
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
        {security[0] ? words.token({ role: security[0].token?.[0] ?? 'optional' }) : words.noToken()}{' '}
        <a href={`#${operationId}`}>{words.linkToRoute()}</a>
      </p>
      <Parameters parameters={parameters} />
      {requestBody && (
        <>
          <h3>{words.body()}</h3>
          <Body content={requestBody.content} />
        </>
      )}
      {Object.entries(responses).map(([status, { description, content }]) => (
        <Fragment key={status}>
          <h3>{words.reply({ status })}</h3>
          <p>{description}</p>
          {content && <Body content={content} />}
        </Fragment>
      ))}
    </Fold>
  );
}
