import words from '../../shared/messages/en/site/reference.ts';
import type { Schema } from './document.ts';

export function nameOf({ $ref }: Schema): string | undefined {
  return $ref?.split('/').pop();
}

function valuesOf({ additionalProperties: values, properties }: Schema): Schema | undefined {
  return typeof values === 'object' && !properties ? values : undefined;
}

export function typeOf(schema: Schema): string {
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

export function limitsOf(schema: Schema): string[] {
  return [
    range('value', schema.minimum, schema.maximum),
    range('length', schema.minLength, schema.maxLength),
    range('items', schema.minItems, schema.maxItems),
    'default' in schema ? words.default({ value: JSON.stringify(schema.default) }) : undefined,
  ].filter((limit) => limit !== undefined);
}

/** The objects that a value may be, or may hold. */
export function objectsIn(schema: Schema): Schema[] {
  if (schema.properties) return Object.keys(schema.properties).length > 0 ? [schema] : [];
  const inner = schema.anyOf ?? schema.oneOf ?? [schema.items ?? valuesOf(schema)];
  return inner.flatMap((one) => (one ? objectsIn(one) : []));
}
