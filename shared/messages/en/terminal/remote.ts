import { phrases } from '../../message.ts';

/** What `check`, `backup` and `restore` say when they cannot reach a site or sign in to it. */
export default phrases({
  badAddress: 'The site\'s address looks like http://localhost:5500 or https://example.org, not "{url}".',
  badOwnerKey: 'PRIMETIME_OWNER_KEY must be ASCII with no spaces.',
  redirects: 'It redirects to {location}. If that is your site, give that address.',
  notJson: 'The reply to /api/v1{path} is not JSON.',
  noOwnerKey: 'Set PRIMETIME_OWNER_KEY to the owner key of {origin}.',
  notPrimetime: '{origin} does not answer as Primetime. {cause}',
  checkAddress: 'Check the address.',
  wrongOwnerKey: 'PRIMETIME_OWNER_KEY is not the owner key of {origin}.',
});
