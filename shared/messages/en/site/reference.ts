import { phrases } from '../../message.ts';

export default phrases({
  title: 'API reference',
  intro:
    'Every route is under <code>{base}</code>. Send a token as <code>Authorization: Bearer TOKEN</code>. For tools, there is the <link>OpenAPI document</link>.',
  find: 'Find a route or schema',
  found: '{count, plural, =0 {Nothing found.} other {{count} found.}}',

  rooms: 'Rooms',
  playerActions: 'Players’ actions',
  hostActions: 'The host’s actions',
  packs: 'Packs and media',
  trees: 'Trees and matrices',
  school: 'Teachers, classes and homework',
  site: 'The site',
  schemas: 'Schemas',

  noToken: 'Needs no token.',
  token:
    "{role, select, player {Needs a player''s token.} audience {Needs an audience member''s token.} host {Needs the host''s token.} pupil {Needs a pupil''s pass.} teacher {Needs a teacher''s key, or the owner key.} keyholder {Needs a teacher''s own key, not a lesson''s.} owner {Needs the owner key.} other {A token or a key is optional.}}",
  linkToRoute: 'Link to this route',
  parameters: 'Parameters',
  body: 'Body',
  reply: '{status, select, default {Otherwise} other {Reply {status}}}',
  bytes: 'A file’s bytes.',
  see: 'See <link>{name}</link>.',

  fieldsOf: 'Fields of {name}',
  fieldsWhere: 'Fields where {name} is {value}',
  emptyObject: 'An empty object.',
  optional: 'optional',
  default: 'default {value}',
  // These three are a notation for types, so they nest: "list of map of string".
  listOf: 'list of {type}',
  mapOf: 'map of {type}',
  anything: 'anything',
  // The limits on a text's length, on a list's items, or else on a number.
  between:
    '{unit, select, length {{least, number} to {most, number} long} items {{least, number} to {most, plural, one {# item} other {# items}}} other {{least, number} to {most, number}}}',
  atLeast:
    '{unit, select, length {at least {least, number} long} items {at least {least, plural, one {# item} other {# items}}} other {at least {least, number}}}',
  upTo: '{unit, select, length {up to {most, number} long} items {up to {most, plural, one {# item} other {# items}}} other {up to {most, number}}}',
});
