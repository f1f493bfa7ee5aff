import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/reference.ts';
import type { Schema } from './document.ts';
import { Fold } from './Fold.tsx';
import { limitsOf, objectsIn, typeOf } from './schemas.ts';

/** The document marks code with backticks. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

/** One of several shapes is known by its fixed field, such as a game by its `kind`. */
function labelOf(name: string, { properties = {} }: Schema): string {
  const fixed = Object.entries(properties).find(([, field]) => 'const' in field && field.default === undefined);
  return fixed && properties.kind
    ? words.fieldsWhere({ name: fixed[0], value: typeOf(fixed[1]) })
    : words.fieldsOf({ name });
}

function Field({ name, schema, required }: { name: string; schema: Schema; required: boolean }): JSX.Element {
  const facts = [typeOf(schema), ...(required ? [] : [words.optional()]), ...limitsOf(schema)];
  const description = schema.description ?? schema.anyOf?.find((one) => one.description)?.description;
  return (
    <div>
      <dt>
        <code>{name}</code> <span class="hint">{facts.join(' · ')}</span>
      </dt>
      <dd>
        {description && <Prose text={description} />}
        {objectsIn(schema).map((inner, index) => (
          <Fold key={index} label={labelOf(name, inner)}>
            <Fields schema={inner} />
          </Fold>
        ))}
      </dd>
    </div>
  );
}

export function Fields({ schema }: { schema: Schema }): JSX.Element {
  const fields = objectsIn(schema).flatMap(({ properties = {}, required = [] }) =>
    Object.entries(properties).map(([name, field]) => ({ name, schema: field, required: required.includes(name) })),
  );
  if (fields.length === 0) return <p class="hint">{words.emptyObject()}</p>;
  return (
    <dl>
      {fields.map((field) => (
        <Field key={field.name} {...field} />
      ))}
    </dl>
  );
}
