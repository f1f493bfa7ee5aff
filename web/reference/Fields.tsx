import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/reference.ts';
import type { Schema } from './document.ts';
import { Fold } from './Fold.tsx';

export function nameOf({ $ref }: Schema): string | undefined {
  return $ref?.split('/').pop();
}

function valuesOf({ additionalProperties: values, properties }: Schema): Schema | undefined {
  return typeof values === 'object' && !properties ? values : undefined;
}

function typeOf(schema: Schema): string {
  const values = 'const' in schema ? [schema.const] : schema.enum;
  const choices = schema.anyOf ?? schema.oneOf;
  const mapped = valuesOf(schema);
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (choices) return [...new Set(choices.map(typeOf))].join(' | ');
  if (schema.prefixItems) return `[${schema.prefixItems.map(typeOf).join(', ')}]`;
  if (schema.items) return words.listOf({ type: typeOf(schema.items) });
  if (mapped) return words.mapOf({ type: typeOf(mapped) });
  return nameOf(schema) ?? [schema.type ?? words.anything()].flat().join(' | ');
}

function range(unit: 'value' | 'length' | 'items', ...bounds: (number | undefined)[]): string | undefined {
  // The document gives an unlimited integer the bounds of a safe one, which would tell a reader nothing.
  const [least, most] = bounds.map((bound) => (bound === undefined || Math.abs(bound) >= 1e12 ? undefined : bound));
  if (least === undefined) return most === undefined ? undefined : words.upTo({ unit, most });
  return most === undefined ? words.atLeast({ unit, least }) : words.between({ unit, least, most });
}

function limitsOf(schema: Schema): string[] {
  return [
    range('value', schema.minimum, schema.maximum),
    range('length', schema.minLength, schema.maxLength),
    range('items', schema.minItems, schema.maxItems),
    'default' in schema ? words.default({ value: JSON.stringify(schema.default) }) : undefined,
  ].filter((limit) => limit !== undefined);
}

/** The objects that a value may be, or may hold. */
function objectsIn(schema: Schema): Schema[] {
  if (schema.properties) return Object.keys(schema.properties).length > 0 ? [schema] : [];
  const inner = schema.anyOf ?? schema.oneOf ?? [schema.items ?? valuesOf(schema)];
  return inner.flatMap((one) => (one ? objectsIn(one) : []));
}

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
